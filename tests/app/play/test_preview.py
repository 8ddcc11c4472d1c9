import json
from random import Random

import pytest

from support.seated import Browser
from truhla import catalog

SECRETIVE = [entry for entry in catalog() if entry.rules().has_secrets]


def still_of(browser):
    browser.send("preview")
    assert (browser.reply["screen"], browser.reply["store"]) == (None, {})
    return browser.reply["preview"]


def test_a_still_is_the_whole_table_and_belongs_to_the_stored_record():
    browser = Browser.at_table("mill", "Eva", "Kuba")
    browser.step(Random(1).choice)
    browser = browser.reloaded()
    shown, still = browser.frame, still_of(browser)
    frame = json.loads(still["picture"])["frame"]
    assert browser.records[still["key"]] == still["record"]
    assert frame["sprites"] == shown["sprites"]
    assert {sprite["art"] for sprite in frame["sprites"]} <= frame["arts"].keys()


def test_a_finished_game_has_none():
    assert still_of(Browser.at_table("mill", "Eva", "Kuba", actions=["resign 0"]))["record"] == ""


@pytest.mark.parametrize("entry", SECRETIVE, ids=lambda it: it.id)
def test_a_still_is_drawn_from_an_onlookers_view(entry, monkeypatch):
    browser = Browser.at_table(entry.id, "Eva", *["@easy"] * (entry.rules().players - 1))
    pick, table, drawn = Random(1).choice, browser.screen.session.table, []
    draw = table.draw
    monkeypatch.setattr(table, "draw", lambda scene, at: (drawn.append(at), draw(scene, at)))
    for _ in range(8):
        if browser.match.actor is not None:
            assert still_of(browser)["picture"]
            at, view = drawn[-1], browser.match.view(None)
            assert (at.state, at.before, at.log) == (view.state, view.state, view.events)
            assert (at.viewer, at.legal, at.events, at.draft) == (None, (), (), ())
            browser.step(pick)
