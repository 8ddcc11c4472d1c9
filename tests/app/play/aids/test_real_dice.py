"""People throw their own dice, and tap in the faces."""

import json
from random import Random

import pytest

from support.seated import Browser, walk, words_in
from support.walking import played_out
from truhla import CHANCE, Match
from truhla.app.play.aids.real_dice import RealDice
from truhla.app.setup.house_rules import HouseRules
from truhla.app.setup.real_dice import has_open_dice
from truhla.registry import TILES

OPEN = [tile for tile in TILES if has_open_dice(tile)]


def real(tile, *who, **more):
    browser = Browser.at_table(tile, *who, **more)
    browser.do("real dice")
    return browser


def tap_in(browser, *faces):
    for face in faces:
        browser.do("face", face)


def live_keys(browser):
    return [it for it in walk(browser.tree) if it[0] == "key" and it[1].get("class") == "target"]


def thrower(match, index):
    return match.game.turn(match.state_after(index))


@pytest.mark.parametrize("tile", sorted(set(TILES) - set(OPEN)))
def test_a_game_that_does_not_offer_them_never_throws_in_the_open(tile):
    rules = TILES[tile][0].rules
    if "dice" in rules.__module__ or rules.has_secrets:
        match = played_out(Match(TILES[tile][0].id, seed=3))
        throws = [it for it, action in enumerate(match.history) if action.startswith("roll")]
        assert all(match.game.chance(match.state_after(it)).secret for it in throws)
    assert "Real dice" not in words_in(Browser(address=f"#/game/{tile}").tree)


@pytest.mark.parametrize("tile", OPEN)
def test_people_type_every_open_throw_and_bots_none_and_the_last_can_be_taken_back(tile):
    house, random = HouseRules.usual(tile), Random(4)
    count = max(2, house.seats[0])
    browser = real(tile, "Eva", *["@easy"] * (count - 1), preset=house.rules.preset)
    for _ in range(24):
        if browser.match.actor is None:
            break
        assert browser.find("dice-pad")
        if live_keys(browser):
            assert not browser.match.dice_due or "Tap the" not in browser.screen.scene.status
            tap_in(browser, random.randint(1, 6))
        else:
            browser.step(random.choice)
    match, typed = browser.match, []
    for index in range(match.length):
        if match.step(index).actor == CHANCE:
            own = (
                thrower(match, index) == 0
                and not match.game.chance(match.state_after(index)).secret
            )
            assert match.step(index).typed == own
            typed += [index] * own
    assert typed
    while next(it for it in browser.screen.aids if isinstance(it, RealDice)).faces:
        browser.do("erase")
    browser.do("erase")
    assert match.length == typed[-1]


def test_it_is_switched_on_at_set_up_and_kept_through_a_reload_and_a_rematch():
    browser = Browser(address="#/game/eyes")
    browser.do("real dice")
    browser.do("start")
    browser = browser.reloaded()
    assert browser.find("dice-pad")
    browser.screen.session.play("resign 0")
    browser.do("again")
    assert browser.find("dice-pad")


def test_the_throw_is_played_on_its_last_face_and_a_slip_is_erased():
    browser = real("yatzy", "Eva")
    tap_in(browser, 6, 2, 5)
    browser.do("erase")
    tap_in(browser, 3, 3)
    assert browser.match.history == ()
    tap_in(browser, 1)
    assert browser.match.history == ("roll 1 2 3 3 6",)
    browser.do("erase")
    tap_in(browser, 4)
    assert browser.match.history == ("roll 2 3 3 4 6",)


def test_typing_after_picking_dice_keeps_them_and_throws_the_rest():
    browser = real("yatzy", "Eva")
    tap_in(browser, 6, 6, 1, 2, 3)
    for _ in range(2):
        targets = browser.screen.scene.targets.values()
        browser.tap(
            next(
                it.id
                for it in targets
                if it.id.startswith("die") and "6" in it.label and not it.aside
            )
        )
    tap_in(browser, 6, 4, 4)
    assert browser.match.history[1:] == ("keep 6 6", "roll 4 4 6")


def test_faces_tapped_while_a_bot_plays_wait_for_their_turn():
    browser = real("ludo", "Eva", "@easy")
    tap_in(browser, 1, 2, 3, 4, 5)
    browser.settle()
    match = browser.match
    typed = [it for index, it in enumerate(match.history) if match.step(index).typed]
    assert typed == ["roll 1", "roll 2", "roll 3", "roll 4", "roll 5"]


def test_the_cup_does_not_throw_and_a_face_out_of_turn_is_refused():
    browser = real("ludo", "Eva", "Kuba")
    browser.tap("throw")
    assert browser.match.length == 0
    assert "Throw your own dice" in browser.screen.scene.status
    tap_in(browser, 6, 2)
    assert browser.match.history == ("roll 6",)
    assert "not time to throw" in browser.screen.scene.status


def test_a_throw_that_the_rules_forbid_is_refused_with_the_reason():
    browser = real("backgammon", "Eva", "Kuba", preset="modern")
    tap_in(browser, 3, 3)
    assert "never a double" in browser.screen.scene.status
    tap_in(browser, 3, 1)
    assert browser.match.history == ("roll 1 3",)


def test_undo_reaches_a_typed_throw_behind_a_bots_reply_but_never_the_apps_own():
    browser = Browser.at_table("ludo", "Eva", "@easy")
    browser.tap("throw")
    browser.settle().do("real dice")
    assert browser.find("undo")[1]["disabled"]
    thrown = browser.match.history
    tap_in(browser, 1, 2)
    assert browser.settle().match.length > len(thrown) + 2
    for _ in range(4):
        browser.do("undo")
    assert browser.match.history == thrown


def test_the_throw_that_ended_the_game_is_taken_back_with_all_that_it_recorded():
    browser = real("heaven-and-hell", "Eva")
    while browser.match.actor is not None:
        before = dict(browser.records)
        tap_in(browser, 6)
    browser.settle()
    assert {key.split("/")[0] for key in browser.records} >= {"finished", "best"}
    assert "Correct the last throw" not in words_in(browser.reloaded().tree)
    assert "Correct the last throw" in words_in(browser.tree)
    browser.do("erase")
    assert not browser.find("result")
    assert set(browser.records) == set(before)
    tap_in(browser, 1)
    (finished,) = (it for key, it in browser.records.items() if key.startswith("finished/"))
    assert json.loads(json.loads(finished)["save"])["actions"][-1] == "roll 1 6"
