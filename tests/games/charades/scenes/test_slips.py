"""A slip of the finger scores nothing at charades, and a win has to be earned."""

import json

import pytest

from support.seated import SIZES, Browser, words_in

NAMES = ("Eva", "Kuba", "Děda", "Ája")


def miming(players=4, **more):
    browser = Browser.at_table("charades", *NAMES[:players], actions=["word slon"], **more)
    browser.tap("start")
    return browser


def result_after(players, *turns, rounds=5):
    """The result's sheet, once the standings are taken if the game is not over."""
    browser = Browser.at_table("charades", *NAMES[:players], options={"rounds": rounds})
    for turn in turns:
        browser.screen.session.play("word slon", turn)
    if browser.match.actor is not None:
        browser.screen.session.play("take standings")
    browser = browser.reloaded()
    return browser.match.winners, words_in(browser.find("result"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("key", ["guessed", "give-up"])
def test_drumming_on_the_spot_of_a_key_scores_nothing(key, players, size):
    browser = miming(players, size=size)
    spot = browser.screen.scene.targets[key].box.centre
    for _tap in range(4):
        targets = browser.screen.scene.targets.values()
        for under in [it.id for it in targets if it.box.holds(spot)]:
            browser.tap(under)
    assert browser.match.history == ("word slon",)


@pytest.mark.parametrize("slip", ["guessed", "give-up"])
def test_a_wrong_tap_is_taken_back_with_the_word_still_secret_and_no_time_lost(slip):
    browser = miming()
    browser.wait(7_100)
    browser.tap(slip)
    assert "slon" not in json.dumps([browser.tree, browser.frame["targets"]])
    assert browser.frame["alarm"] is None
    browser.now += 600_000
    browser.tap("back")
    browser.wait(5_000)
    browser.tap("guessed")
    browser.tap("score")
    assert browser.match.history == ("word slon", "guessed 12")


@pytest.mark.parametrize(
    ("ms", "taps", "action"),
    [
        (23_400, "guessed step-5 step-5 step+1", "guessed 14"),
        (2_000, "guessed step-5", "guessed 0"),
        (58_000, "guessed step+5", "guessed 60"),
        (63_000, "guessed step-5", "guessed 55"),
        (9_000, "give-up step-1", "guessed 59"),
        (9_000, "give-up", "timeout"),
    ],
)
def test_the_time_is_corrected_before_it_counts(ms, taps, action):
    browser = miming()
    browser.wait(ms)
    for tap in (*taps.split(), "score"):
        browser.tap(tap)
    assert browser.match.history[-1] == action


def test_among_three_the_guesser_is_named_once_the_clock_stands():
    browser = miming(3)
    browser.wait(8_000)
    browser.tap("guessed")
    browser.now += 30_000
    browser.tap("by-2")
    assert browser.match.history[-1] == "guessed 8 2"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_giving_up_every_word_is_no_win(players):
    _winners, sheet = result_after(players, *["timeout"] * players, rounds=1)
    assert " win" not in sheet
    assert ("Nothing was guessed in time." if players == 2 else "A draw") in sheet


@pytest.mark.parametrize(
    ("players", "turns", "winners", "said"),
    [
        (4, ["guessed 12"], (0, 2), "not timed"),
        (3, ["guessed 12 2"], (0, 2), "not timed"),
        (3, ["guessed 50 1", "guessed 50 0"], (0, 1), "not timed"),
        (4, ["guessed 10", "guessed 15", "guessed 12"], (0, 2), "11 s a word"),
        (4, ["timeout"], (0, 1, 2, 3), "A draw"),
        (2, ["timeout"], (), "A draw"),
    ],
)
def test_nobody_wins_a_stopped_game_by_having_had_fewer_words(players, turns, winners, said):
    won, sheet = result_after(players, *turns)
    assert won == winners
    assert said in sheet
