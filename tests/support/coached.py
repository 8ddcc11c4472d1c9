"""Asking the coach at a table with no browser, and doing as it says."""

import sys
from itertools import count

import pytest

import truhla
from support.seated import Browser, tile_of
from truhla.app.play.aids.coach import Coach
from truhla.coach.marks import spot
from truhla.scenes.taps import Play

ADVISED = [it for it in truhla.catalog() if it.adviser_at]
WITH_CHOICES = [it for it in ADVISED if it.table.has_choices]
WITH_HINTS = [it for it in WITH_CHOICES if it.table.has_hints]
NAMES = ("Eva", "Kuba", "Děda", "Ája")


def setups(entries, *, usual=False):
    """Each preset, or only the usual one, for two, or as near as it allows."""
    found = [
        (it.id, min(it.players_for(preset), key=lambda n: abs(n - 2)), preset)
        for it in entries
        for preset in ([it.table.words.usual] if usual else it.presets)
    ]
    return pytest.mark.parametrize("setup", found, ids=lambda it: f"{it[0]}-{it[2]}")


def seated(setup, **more):
    game, players, preset = setup
    return Browser.at_table(tile_of(game, preset), *NAMES[:players], preset=preset, **more)


def think_less(monkeypatch, setup):
    """Gives the game's coach a small budget, which is as repeatable as a large one."""
    match = truhla.Match(*setup)
    monkeypatch.setattr(type(match.entry.adviser(match.game)), "hint_nodes", 60, raising=False)


def set_clock(monkeypatch, seconds):
    """Wherever the engine reads its stopwatch, so many seconds have passed since it last did."""
    readings = count(0, seconds)
    for name, module in list(sys.modules.items()):
        if name.startswith("truhla") and hasattr(module, "perf_counter"):
            monkeypatch.setattr(module, "perf_counter", readings.__next__)


def coach_of(browser):
    return next(it for it in browser.screen.aids if isinstance(it, Coach))


def may_hint(browser):
    bulb = browser.find("hint")
    return bulb is not None and not bulb[1]["aria-disabled"]


def thought(browser):
    while coach_of(browser).busy:
        browser.tick()
    return coach_of(browser).hinting.guide


def ask(browser):
    if not coach_of(browser).hinting:
        browser.do("hint")
    return thought(browser)


def follow(browser):
    """Tap what is marked until something is played."""
    while True:
        taps = thought(browser).taps(browser.screen.scene.box, browser.screen.draft)
        assert taps, f"nothing leads to {thought(browser).actions}"
        scene = browser.screen.scene
        target = scene.targets[taps[0].target.id]
        ringed = spot(scene, target).centre
        assert scene.sprites["hint-marks"].box.holds(ringed)
        assert target.box.holds(ringed), "a tap on the mark would miss"
        browser.tap(target.id)
        if isinstance(target.does, Play):
            return


def analysed(browser):
    while browser.find("progress"):
        browser.tick()
    return browser.screen.review


def reviewed(browser):
    browser.go(f"#/review/{browser.screen.session.saved.id}")
    return analysed(browser)
