"""A household's storage, backup and link, as format 1 had them. The files never change."""

import json

import pytest

from support.household import actions_of, edit, lacking, players, restored
from support.samples import SAMPLES
from support.seated import Browser, words_in

PROFILE = json.loads((SAMPLES / "profile-format-1.json").read_bytes())
STORED = PROFILE["records"]


def opened():
    return Browser(STORED)


def brought():
    browser = Browser()
    restored(browser, (SAMPLES / "backup-household.json").read_bytes())
    return browser


def parsed(records):
    return {key: json.loads(it) for key, it in records.items() if not key.startswith("finish/")}


@pytest.mark.parametrize("device", [opened, brought])
def test_everything_is_there(device):
    browser = device()
    changed = {key: it for key, it in STORED.items() if it != browser.records.get(key)}
    assert lacking(parsed(changed), parsed(browser.records)) == []
    # The game of Mill that was stopped before a move is now a draw.
    assert players(browser) == {"Jana": (5, 1), "Kuba": (4, 1)}
    assert "Děda" in words_in(browser.tree)
    assert "Silly One" in words_in(edit(browser, "Jana").tree).partition("Bests")[2][:30]
    for game in browser.app.context.store.unfinished():
        browser.go("#/games")
        browser.do("resume", game.id)
        assert list(browser.match.history) == json.loads(game.save)["actions"]
        assert [it.name for it in browser.screen.session.saved.participants] == ["Jana", "Kuba"]
    assert len(actions_of(browser.records, "replaced")) == 1


@pytest.mark.parametrize("device", [opened, brought])
def test_the_night_goes_on_with_its_game_in_progress(device):
    browser = device()
    browser.go("#/night")
    browser.do("next")
    assert browser.match.history == ("a1",)
    browser.screen.session.play("resign 0")
    browser.go("#/night")
    assert "Game 3 of 3" in words_in(browser.tree)


def test_it_is_migrated_once():
    records = opened().records
    held = [it for key, it in records.items() if not key.startswith("finished/")]
    assert {json.loads(it)["format"] for it in held} == {2}
    assert Browser(records).records == records


def test_its_own_backup_adds_nothing():
    assert "here already" in restored(opened(), (SAMPLES / "backup-household.json").read_bytes())


def test_its_own_link_is_known_for_the_game_in_progress():
    browser = opened()
    before = sorted(actions_of(browser.records, "playing"))
    browser.go(PROFILE["link"])
    browser.do("play on")
    assert sorted(actions_of(browser.records, "playing")) == before
    assert players(browser).keys() == {"Jana", "Kuba"}
