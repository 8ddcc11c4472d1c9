"""Worked examples of odds and reasons in the games of daring, of sheets and of holding."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from support.playing import played
from truhla.core.chance import roll
from truhla.games.dice.common.rules.holds import Turned
from truhla.games.dice.common.rules.rounds import RoundWon
from truhla.games.dice.daring.rules.setting_aside import Lost
from truhla.games.dice.daring.rules.throwing_on import Busted


def at(game, moves, **more):
    return played(game, *filter(None, moves.split(", ")), **{"players": 2, **more})


def odds(match):
    return {
        it.what: it.chance for it in match.entry.adviser(match.game).odds(match.view(match.turn))
    }


def counted(match, happens):
    """By playing every throw through the rules."""
    game, dice, found = match.game, match.game.chance(match.state).dice, 0
    for action, ways in Counter(map(roll, product(range(1, 7), repeat=dice))).items():
        events = []
        found += ways * bool(happens(game.play(match.state, action, events.append), events))
    return Fraction(found, 6**dice)


def told(kind, test=lambda _event: True):
    return lambda _state, events: any(isinstance(it, kind) and test(it) for it in events)


def makes(game, box):
    rules = played(game).game
    return lambda state, _events: rules.worths(state.turn.faces)[rules.boxes.index(box)]


SECOND_WINS = told(RoundWon, lambda it: it.winners == (1,))
TWELVE = "roll 6, roll 6, pick +, roll 6, pick -, roll 2, pick *, roll 1, pick /"


@pytest.mark.parametrize(
    ("game", "moves", "options", "what", "happens"),
    [
        ("ones-and-fives", "", {}, "Bust", told(Lost)),
        ("ones-and-fives", "", {"three_pairs": 0}, "Bust", told(Lost)),
        ("ones-and-fives", "roll 1 1 5 2 3 3, keep 1 1 5, again", {}, "Bust", told(Lost)),
        (
            "ones-and-fives",
            "roll 2 3 3 4 5 6, complete",
            {},
            "The odd die fits",
            lambda it, _: it.points,
        ),
        ("thousand", "", {}, "Bust", told(Lost)),
        ("thousand", "", {}, "Four 2s", told(Lost, lambda it: it.why == "twos")),
        ("thousand", "roll 1 1 1 5 5 2, keep 1 1 1 5 5, again, roll 2", {}, "Bust", told(Lost)),
        ("bad-three", "", {}, "Bust", told(Busted)),
        ("quinze", "roll 6, again, roll 6, again", {}, "Bust", told(Busted)),
        ("twenty-one", "roll 4 4 5, roll 1 1 1, again", {}, "Bust", told(Busted)),
        (
            "macao",
            "roll 3, roll 3, roll 4, stop, roll 1, roll 2, roll 4, again",
            {},
            "Beats 10",
            SECOND_WINS,
        ),
        (
            "blind-eye",
            "roll 1 3 5, stop, roll 1 1 1, again, roll 1 1 1, again",
            {},
            "Beats 6",
            SECOND_WINS,
        ),
        ("yatzy", "roll 1 3 6 6 6, keep 6 6 6", {}, "Full house", makes("yatzy", "full-house")),
        ("yatzy", "", {}, "Large straight", makes("yatzy", "large-straight")),
        (
            "marathon",
            "roll 1 2 3 3 6 6, keep 1 2 3",
            {},
            "Small road",
            makes("marathon", "small-road"),
        ),
        ("good-ten", "", {}, "14 or more", lambda it, _: sum(it.turn.faces) >= 14),
        ("chicago-1", "", {}, "Two 6s", told(Turned)),
        (
            "ten-thousand",
            "roll 1 2 3 3 6, keep 1, roll 2 3 4 4, keep",
            {"target": 300},
            "Enough to win",
            lambda it, _: it.over,
        ),
        ("emperor-nero", "", {}, "A 6", lambda it, _: it.turn.held),
        ("max", "roll 4 5 6, stop", {}, "Beats the best", lambda it, _: it.scores[1] > 30),
        ("chicago-2", "roll 2 6 6, stop", {}, "Above the lowest", lambda it, _: it.scores[0]),
    ],
)
def test_odds_agree_with_playing_every_throw(game, moves, options, what, happens):
    match = at(game, moves, **options)
    assert 0 < odds(match)[what] == counted(match, happens) < 1


def test_a_lone_die_in_the_thousand_has_to_fail_twice():
    match = at("thousand", "roll 1 1 1 5 5 2, keep 1 1 1 5 5")
    assert odds(match) == {"Bust": Fraction(4, 9)}


def test_the_odds_of_a_last_die_know_what_is_to_beat():
    assert odds(
        at("vabank", f"{TWELVE}, roll 3, roll 1, pick /, roll 1, pick -, roll 1, pick +")
    ) == {"Beats 12": Fraction(2, 6)}
    rival = "roll 5, box hundreds, roll 5, box tens, roll 2, box units"
    match = at("hidden-house-number", f"{rival}, roll 5, box hundreds, roll 5, box tens")
    assert odds(match) == {"In the lead": Fraction(1, 6)}


@pytest.mark.parametrize(
    ("game", "moves", "action", "reason"),
    [
        (
            "ones-and-fives",
            "roll 1 2 2 3 3 5",
            "keep 1",
            "Leaves 5 dice to throw, so the risk of a bust is 8%",
        ),
        (
            "ones-and-fives",
            "roll 1 4 4 4 2 3, keep 1 4 4 4",
            "stop",
            "Makes 500 safe: another throw busts 44% of the time",
        ),
        ("bad-three", "roll 6", "again", "For all the risk, another throw gains 2 on average"),
        (
            "quinze",
            "roll 6, again, roll 6",
            "stop",
            "Stays on 12: another throw busts 50% of the time",
        ),
        (
            "macao",
            "roll 3, roll 3, roll 4, stop, roll 1, roll 2, roll 4",
            "again",
            "Stopping loses the round: somebody already has 10",
        ),
        (
            "yatzy",
            "roll 2 3 4 5 5",
            "keep 2 3 4 5",
            "Aims for Large straight, which comes 56% of the time (in 2 throws)",
        ),
        ("yatzy", "roll 6 6 6 6 2", "box sixes", "Writes 24, which leaves 39 to go for the bonus"),
        ("good-ten", "roll 5 5 6", "box 10", "Makes 160, and a higher sum comes 2% of the time"),
        (
            "high-house-number",
            "roll 6, box hundreds, roll 1",
            "box units",
            "From here it comes to 636 on average",
        ),
        (
            "vabank",
            "roll 5, roll 1, pick /, roll 1, pick -, roll 6",
            "pick +",
            "From here it comes to 35 on average",
        ),
        ("emperor-nero", "roll 6 1 1, roll 6 1", "keep 6", "Makes 15.5 on average, against 13 now"),
        ("chicago-1", "roll 1 1 1 6 2", "stop", "Keeps 362, and leaves the others only 1 throw"),
        (
            "max",
            "roll 1 1 6",
            "stop",
            "Leaves the others 1 throw, which beats this 0.5% of the time",
        ),
    ],
)
def test_a_reason_has_the_number_that_matters(game, moves, action, reason):
    match = at(game, moves)
    assert match.entry.adviser(match.game).reason(match.view(match.turn), action) == reason
