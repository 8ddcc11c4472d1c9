"""The dice games of luck, stakes, calls and bluffs."""

from fractions import Fraction
from random import Random

import pytest

import truhla
from support.advising import odds, outlook, reason, weighed
from support.playing import played
from truhla.bots.bot import Effort, finish

GROUPS = ("bluffing", "calling", "drawing", "matches", "stakes", "throws", "total")
GAMES = [it for it in truhla.catalog() if it.shelf.id in GROUPS]


@pytest.mark.parametrize(
    ("game", "actions", "what", "chance"),
    [
        ("silly-one", [], "A one", "1/6"),
        ("hope-for-five", [], "One five", "10/36"),
        ("game-of-five", [], "A sum of 5", "6/216"),
        ("road-to-america", [], "Something to set aside", "31031/46656"),
        ("road-to-america", [], "All at once", "720/46656"),
        ("three-thousand", [], "No points", "4096/46656"),
        ("three-thousand", [], "Wins the game", "62/46656"),
        ("forbidden-numbers", ["roll 1 2"], "The turn ends", "1/729"),
        ("criss-cross", ["roll 1", "roll 2"], "Below zero", "1/2"),
        ("multiply", ["roll 4 6"], "More than 24", "4/36"),
        ("julie-jumps", ["roll 6 6", "roll 5", "roll 1 1"], "More than 60", "3/216"),
        ("august-and-augusta", ["roll 3 4", "roll 1 2"], "Wins the game", "1/6"),
        ("up-down", ["roll 3", "roll 1"], "One written back", "1/6"),
        ("division", ["roll 6 6"], "It divides", "5/6"),
        ("greedy-hans", ["roll 4 4"], "You take a chip", "5/36"),
        ("logs-home", [], "A log into the house", "91/216"),
        ("sixty-six", ["roll 6 6 6"] * 3, "A match to pay", "81/216"),
        ("damned-66", ["roll 6 6 6"] * 3, "Exactly 66", "25/216"),
        ("splash", ["pick 8", "roll 4"], "Into the water", "1/2"),
        ("under-ten", [], "Less than 10", "81/216"),
        ("under-or-over-nine", ["stake 1", "pick over", "roll 6"], "Exactly nine", "2/36"),
        ("magic-cap", ["roll 6"], "Less than 4", "1/2"),
        ("mia", ["roll 1 3", "claim 65"], "Better than 65", "8/36"),
    ],
)
def test_odds_worked_out_by_hand(game, actions, what, chance):
    players = max(2, truhla.Match(game).players)
    assert odds(played(game, *actions, players=players))[what] == Fraction(chance)


def test_the_odds_of_craps_are_the_known_ones():
    match = played("craps", "stake 1", preset="classic")
    assert odds(match)["The banker wins"] == Fraction(244, 495)
    match.play("roll 2 4")
    assert odds(match)["6 before 7"] == Fraction(5, 11)


@pytest.mark.parametrize("entry", GAMES, ids=lambda it: it.id)
def test_the_outlook_of_three_adds_up_to_one(entry):
    match, random = truhla.Match(entry.id, 3, seed=2), Random(2)
    adviser = entry.adviser(match.game)
    while match.actor is not None and match.length < 60:
        if match.length % 7 == 0:
            chances = finish(adviser.outlook(match.state, Effort("master", nodes=0, seed=0)))
            assert sum(chances) == pytest.approx(1, abs=0.02)
        match.throw() if match.actor == truhla.CHANCE else match.play(random.choice(match.legal()))


def test_the_last_throw_of_a_game_is_foreseen_exactly():
    # 6 of the 36 throws beat 20, and 2 tie with it.
    match = played("multiply", "roll 4 5", rounds=1)
    assert outlook(match)[1] == pytest.approx(7 / 36, abs=0.04)
    match = played("silly-one", "roll 4", "roll 1", "roll 5", players=2, rounds=1)
    assert outlook(match) == pytest.approx([0, 1])


def test_one_throw_short_against_two_is_about_three_to_one():
    match = played("magic-number", "pick 1", "roll 1", chips=2)
    assert outlook(match)[0] == pytest.approx(0.71, abs=0.04)


def test_alone_a_good_result_is_above_a_half_and_a_poor_one_below():
    good = played("heaven-and-hell", "roll 6 6", players=1, rounds=1)
    poor = played("heaven-and-hell", "roll 1 1", players=1, rounds=1)
    assert outlook(poor)[0] < 0.2
    assert outlook(good)[0] > 0.8


@pytest.mark.parametrize("game", ["louse", "slow-henry", "odd-or-even", "magic-number"])
def test_a_choice_that_is_all_luck_is_never_a_mistake(game):
    assert len({round(it, 9) for it in weighed(played(game)).values()}) == 1


def test_the_cap_is_weighed_without_a_look_under_it():
    worths = weighed(played("magic-cap", "roll 6"))
    assert worths == weighed(played("magic-cap", "roll 1"))
    assert worths["pick lower"] > worths["pick higher"]


def test_over_nine_is_the_better_call():
    match = played("under-or-over-nine", "stake 5")
    assert reason(match, "pick over") == "With this call, your chance to win the bet is 71%"
    assert weighed(match)["pick over"] > weighed(match)["pick under"] + 0.1


def test_doubting_a_modest_first_claim_is_a_mistake_whatever_lies_under_the_cup():
    worths = weighed(played("mia", "roll 1 3", "claim 42"))
    assert worths == weighed(played("mia", "roll 2 4", "claim 42"))
    assert worths["believe"] > worths["doubt"] + 0.05


@pytest.mark.parametrize(
    ("game", "throws", "hint"),
    [
        ("killroy", ["roll 2 3 3"], ("call 1 15", "It can be made as (2+3)×3")),
        ("killroy", ["roll 1 1 1"], ("timeout", "There is nothing for you to call now")),
        (
            "dice-tower",
            ["roll 1", "roll 2", "roll 4"],
            ("call 1 17", "Opposite faces make 7, so it is 3 × 7 − 4"),
        ),
    ],
)
def test_at_the_buzzers_the_hint_is_the_asker_s_own_right_call(game, throws, hint):
    match = played(game, *throws)
    thinking = match.entry.adviser(match.game).hint(match.view(1), Effort("master", nodes=1))
    assert finish(thinking) == hint
