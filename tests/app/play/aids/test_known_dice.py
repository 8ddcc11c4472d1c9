"""Taking back real dice: a correction counts, and playing on with known dice is practice."""

import json
from dataclasses import replace
from random import Random

import pytest

from support.seated import Browser, walk, words_in
from truhla import CHANCE
from truhla.app.storage.tally import Tally


def real(tile, *who, **more):
    browser = Browser.at_table(tile, *who, **more)
    browser.do("real dice")
    return browser


def tap_in(browser, *faces):
    for face in faces:
        browser.do("face", face)


def is_practice(browser):
    return browser.reloaded().screen.session.saved.practice


def subtitle(browser):
    return words_in(next(it for it in walk(browser.tree) if it[1].get("class") == "title"))


def fill_a_box(browser, nth=0):
    targets = browser.screen.scene.targets.values()
    boxes = [it for it in targets if getattr(it.does, "actions", ("",))[0].startswith("box")]
    length = browser.match.length
    browser.tap(boxes[nth].id)
    assert browser.match.length == length + 1


def after_watching_the_robot():
    """Eva has thrown and filled a box, seen the robot's turn, and erased back to her throw."""
    browser = real("yatzy", "Eva", "@easy")
    tap_in(browser, 1, 2, 3, 4, 6)
    fill_a_box(browser)
    seen = browser.settle().match.history
    browser.do("erase")
    assert browser.match.length == 0
    return browser, seen


@pytest.mark.parametrize("reload", [False, True])
def test_erasing_and_switching_off_is_practice_and_says_so(reload):
    browser, _seen = after_watching_the_robot()
    browser = browser.reloaded() if reload else browser
    browser.do("real dice")
    assert "makes this practice" in browser.screen.scene.status
    browser.tap("cup")
    assert is_practice(browser)
    assert "Practice" in subtitle(browser)
    browser.screen.session.play("take standings")
    browser = browser.reloaded()
    assert "counts in no records" in words_in(browser.find("result"))
    browser.go("#/")
    assert Tally.loads(browser.records["tally"]).careers == {}


def test_another_choice_after_the_same_throw_is_practice():
    browser, _seen = after_watching_the_robot()
    tap_in(browser, 6)
    assert "makes this practice" in browser.screen.scene.status
    fill_a_box(browser, 1)
    assert is_practice(browser)


def test_a_corrected_throw_counts_and_the_robot_throws_afresh():
    browser, seen = after_watching_the_robot()
    tap_in(browser, 5)
    fill_a_box(browser, 1)
    browser = browser.reloaded().settle()
    assert browser.match.history[0] == "roll 1 2 3 4 5"
    assert browser.match.history[2] != seen[2]
    assert not is_practice(browser)


def test_switching_off_after_a_slip_that_showed_no_dice_counts():
    browser = real("yatzy", "Eva", "@easy")
    tap_in(browser, 1, 2, 3, 4, 6)
    browser.do("erase")
    browser.do("real dice")
    browser.tap("cup")
    assert (browser.match.length, is_practice(browser)) == (1, False)


def test_what_was_erased_is_put_back_as_it_was_even_after_a_reload():
    browser, seen = after_watching_the_robot()
    assert "Taken back: 1, 2, 3, 4, 6" in browser.screen.scene.status
    browser = browser.reloaded()
    assert browser.find("put-back")
    for _ in range(2):
        browser.do("put back")
    assert (browser.match.history, is_practice(browser)) == (seen, False)
    assert [browser.match.step(it).typed for it in (0, 2)] == [True, False]
    assert not browser.find("put-back")


def test_any_practice_game_says_so_at_the_table_and_in_its_preview():
    browser = Browser.at_table("mill", "Eva", "Kuba")
    assert "Practice" not in subtitle(browser)
    browser.screen.session.saved = replace(browser.screen.session.saved, practice=True)
    browser.screen.session.store()
    browser = browser.reloaded()
    assert "Practice" in subtitle(browser)
    browser.send("preview")
    assert "Practice" in words_in(json.loads(browser.reply["preview"]["picture"])["screen"])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("tile", ["ludo", "heaven-and-hell", "julie-jumps"])
def test_a_game_that_counts_never_repeats_a_throw_in_another_position(tile, seed):
    browser, random, thrown = real(tile, "Eva", "@easy"), Random(seed), {}
    for _ in range(120):
        session, match = browser.screen.session, browser.match
        if match.actor is None or session.saved.practice:
            break
        length = match.length
        (command,) = random.choices(["", "erase", "undo", "real dice"], (24, 4, 2, 1))
        if command:
            browser.do(command)
        elif session.own_throw:
            tap_in(browser, random.choice([1, 6]))
        else:
            browser.step(random.choice)
        for index in range(length, match.length):
            step, past = match.step(index), match.history[:index]
            if step.actor == CHANCE and not step.typed and not session.saved.practice:
                assert thrown.setdefault((match.seed, step.chances), past) == past
    assert thrown


def test_a_surplus_face_is_gone_when_the_turn_ends():
    browser = real("yatzy", "Eva", "Kuba")
    tap_in(browser, 1, 2, 3, 4, 5, 6)
    fill_a_box(browser)
    tap_in(browser, 2, 2, 2, 2, 2)
    assert browser.match.history[2:] == ("roll 2 2 2 2 2",)


def test_a_surplus_face_is_no_part_of_a_lone_persons_next_turn_either():
    browser = real("yatzy", "Eva")
    tap_in(browser, 1, 2, 3, 4, 5, 6)
    fill_a_box(browser)
    tap_in(browser, 2, 2, 2, 2, 2)
    assert browser.match.history[2:] == ("roll 2 2 2 2 2",)


def test_a_surplus_face_does_not_hurry_a_pass_and_become_the_next_throw():
    browser = real("ludo", "Eva", "Kuba")
    tap_in(browser, 2, 2, 2)
    assert (browser.match.turn, browser.match.legal()) == (0, ["pass"])
    tap_in(browser, 6)
    assert "roll 6" not in browser.settle().match.history


def test_a_surplus_face_does_not_wait_behind_a_robot_for_the_next_person():
    browser = real("heaven-and-hell", "Eva", "@easy", "Kuba")
    tap_in(browser, 1, 2, 5)
    tap_in(browser.settle(), 3, 4)
    assert browser.match.history[2] == "roll 3 4"


def test_erasing_another_players_box_is_asked_first_and_can_be_put_back():
    browser = real("yatzy", "Eva", "Kuba")
    tap_in(browser, 1, 2, 3, 4, 5)
    fill_a_box(browser)
    filled = browser.match.history
    for _ in range(3):
        browser.do("erase")
    assert browser.match.history == filled
    assert "Eva: 1, 2, 3, 4, 5" in words_in(browser.find("erasing"))
    browser.do("erase", False)
    browser.do("erase", True)
    assert (browser.match.history, browser.find("erasing")) == (filled, None)
    browser.do("erase")
    browser.do("erase", True)
    assert browser.match.history == ()
    browser.do("put back")
    assert browser.match.history == filled
