"""Hints and odds at the table."""

import json
from dataclasses import replace

from support.coached import ask, coach_of, follow, may_hint
from support.seated import Browser, walk, words_in
from truhla.app.storage.records import Settings
from truhla.app.ui import slices
from truhla.text import unbroken


def sprites(browser):
    return {it["id"] for it in browser.frame["sprites"]}


def odds(browser):
    return " ".join(words_in(browser.find("odds")).split())


def test_the_coach_is_off_until_asked():
    browser = Browser.at_table("ones-and-fives", "Eva", "@easy")
    assert not browser.find("odds")
    assert not any(it.startswith("hint") for it in sprites(browser))


def test_a_hint_is_marked_and_spoken_and_plays_nothing():
    browser = Browser.at_table("draughts", "Eva", "@easy")
    targets, saved = browser.frame["targets"], browser.screen.session.saved
    (hint,) = ask(browser).hints
    assert "hint-marks" in sprites(browser)
    assert hint.reason in words_in(browser.tree)
    assert f"Hint: Pick up the piece on {hint.action[:2]}" in words_in(browser.tree)
    assert browser.frame["targets"] == targets
    (stored,) = browser.app.context.store.unfinished()
    assert stored == replace(saved, unaided=False, time=stored.time)
    assert browser.frame["pause"] is None
    browser.do("hint")
    assert "hint-marks" not in sprites(browser)


def test_a_finger_that_came_down_while_the_coach_thought_still_counts():
    browser = Browser.at_table("draughts", "Eva", "Kuba")
    browser.do("hint")
    serial = browser.frame["serial"]
    ask(browser)
    assert browser.frame["serial"] == serial


def test_a_move_or_an_undo_drops_the_thinking(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    browser = Browser.at_table("draughts", "Eva", "Kuba")
    move = next(it["id"] for it in browser.frame["targets"] if it["when"])
    for interrupt, length in ((lambda: browser.tap(move), 1), (lambda: browser.do("undo"), 0)):
        browser.do("hint")
        browser.tick()
        assert browser.reply["again"]
        serial = browser.frame["serial"]
        interrupt()
        browser.send("tick", serial=serial)
        assert coach_of(browser).hinting is None
        assert (browser.match.length, browser.frame["pause"]) == (length, None)


def test_there_is_no_hint_for_a_throw_or_on_a_robots_turn():
    for browser in (
        Browser.at_table("ludo", "Eva", "Kuba"),
        Browser.at_table("draughts", "@easy", "Eva"),
    ):
        assert not may_hint(browser)
        browser.do("hint")
        assert coach_of(browser).hinting is None
        assert "frame" not in browser.reply


def test_a_game_of_luck_has_no_bulb():
    assert not Browser.at_table("horse-race", "Eva", "Kuba").find("hint")


def test_the_marks_lead_back_from_a_die_that_was_picked_against_the_advice():
    browser = Browser.at_table("ones-and-fives", "Eva", "Kuba", actions=["roll 1 2 3 3 5 6"])
    guide = ask(browser)
    assert guide.actions == ("keep 1", "again")
    browser.tap(next(it["id"] for it in browser.frame["targets"] if "the 5" in it["label"]))
    follow(browser)
    assert browser.match.history[1:3] == guide.actions


def test_the_odds_follow_the_dice_that_are_picked_and_are_remembered():
    browser = Browser.at_table("ones-and-fives", "Eva", "Kuba", actions=["roll 1 2 2 2 4 6"])
    browser.go("#/play/ones-and-fives/menu")
    assert "Show the odds" in words_in(browser.tree)
    browser.do("set", "odds", value=True)
    browser = browser.reloaded()
    assert odds(browser) == ""
    browser.tap(next(it["id"] for it in browser.frame["targets"] if "the 2" in it["label"]))
    assert odds(browser) == "Next throw Bust: 28%"
    browser.tap(next(it["id"] for it in browser.frame["targets"] if "aside the 1" in it["label"]))
    assert odds(browser) == "Next throw Bust: 44%"


def test_a_board_game_has_no_room_kept_for_odds():
    browser = Browser.at_table("draughts", "Eva", "Kuba")
    browser.do("set", "odds", value=True)
    browser.go("#/play/draughts/menu")
    assert not browser.find("odds")
    assert "Show the odds" not in words_in(browser.tree)
    assert json.loads(browser.records["settings"])["odds"]
    assert "odds" not in Settings().dumps()


def test_a_hint_never_shows_under_the_cover_or_to_the_next_player():
    browser = Browser.at_table("mau-mau", "Eva", "Kuba").settle()
    browser.do("hint")
    assert coach_of(browser).hinting is None
    browser.do("take", browser.screen.viewer.taker)
    while not browser.settle().find("cover"):
        reason = ask(browser).hints[0].reason
        follow(browser)
    assert not any(it.startswith("hint") for it in sprites(browser))
    assert reason not in words_in(browser.tree)


def test_a_followed_hint_goes_on_with_the_second_die_and_no_further():
    browser = Browser.at_table("backgammon", "Eva", "Kuba")
    while not may_hint(browser):
        browser.step(lambda targets: targets[0])
    browser.do("hint")
    before = browser.match.length
    while coach_of(browser).hinting:
        follow(browser)
    assert browser.match.length - before >= 2
    assert not may_hint(browser)


def test_advice_about_a_secret_throw_shows_only_while_the_cup_is_held():
    browser = Browser.at_table("mia", "Eva", "Kuba")
    while not may_hint(browser):
        browser.step(lambda targets: targets[0])
    reason = ask(browser).hints[0].reason
    (cup,) = (it for it in browser.frame["targets"] if it["tells"])
    assert reason in cup["tells"]
    assert reason not in words_in(browser.tree)
    (peeked,) = (it[1] for it in walk(browser.find("advice")) if it[0] == "peeked")
    assert peeked == {"target": cup["id"], "words": unbroken(reason)}
    assert browser.screen.scene.sprites["hint-marks"].when == cup["id"]
