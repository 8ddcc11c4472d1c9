"""The shipped years of problems, and the day's dice."""

from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from generate.puzzles import MINERS, checked
from truhla import Match
from truhla.app.today.daily import named, turns_of
from truhla.core.game import CHANCE

MONDAY = date(2027, 1, 4)
YEAR = [MONDAY + timedelta(it) for it in range(364)]


def answered(game, day):
    daily = named(f"{day}-{game}")
    match = daily.start()
    for action in daily.puzzle.on(day).line:
        match.play(action)
    return match


@pytest.mark.parametrize("game", MINERS)
def test_a_year_is_legal_and_won_and_gets_harder_through_each_week(game):
    matches = [answered(game, day) for day in YEAR]
    assert len({it.start_position for it in matches}) == 364
    for match in matches:
        assert match.step(0).actor == match.step(match.length - 1).actor == 0
        if game == "mill":
            assert match.winners == (0,)
        else:
            kings = [(match.state.kings & match.state.pieces(it)).bit_count() for it in (0, 1)]
            assert match.scores[0] + kings[0] > match.scores[1] + kings[1]
            assert "x" not in match.history[0]
            assert "x" in match.history[1]
    moves = [turns_of(it, 0) for it in matches]
    assert all(moves[it : it + 7] == sorted(moves[it : it + 7]) for it in range(0, 364, 7))
    assert mean(moves[::7]) == 2
    assert min(moves[6::7]) >= 4


@pytest.mark.parametrize("game", MINERS)
def test_the_year_goes_round_in_both_directions(game):
    puzzle = named(f"{MONDAY}-{game}").puzzle
    assert {puzzle.on(MONDAY + timedelta(364 * it)) for it in (-60, -1, 1, 9)} == {
        puzzle.on(MONDAY)
    }


def line_of(miner, match):
    """The position after each turn."""
    actors = [*(match.step(it).actor for it in range(match.length)), None]
    ends = (it for it in range(1, len(actors)) if actors[it] != actors[it - 1])
    return [miner.packed.pack(match.state_after(it)) for it in ends]


@pytest.mark.parametrize("game", MINERS)
def test_a_sample_has_one_answer_at_each_move(game):
    miner, random = MINERS[game](), Random(1)
    for day in (random.choice(YEAR[it::7]) for it in range(7)):
        start = named(f"{day}-{game}").start()
        assert checked(miner, start, line_of(miner, answered(game, day))), day


@pytest.mark.parametrize(
    ("game", "position", "actions"),
    [
        ("draughts", "W:Wa1,c1,e1,g1,c3:Bb8,d8,f8,h8,d6", ["c3-d4"]),  # it wins nothing
        ("mill", "W:Wa1,d1,g4,b2,d2,f4:Ba7,c5,e3:H0,0", ["g4-g1", "xa7"]),  # so does f4-f2
    ],
)
def test_the_check_refuses_what_is_no_puzzle(game, position, actions):
    miner = MINERS[game]()
    match = Match(game, 2, miner.preset, position=position)
    start = match.copy()
    for action in actions:
        match.play(action)
    assert checked(miner, start, line_of(miner, match)) is None


def throws(day, seed):
    daily, random, thrown = named(f"{day}-yatzy"), Random(seed), {}
    match = daily.start()
    while match.actor is not None:
        if match.actor == CHANCE:
            action = daily.puzzle.throw(match, day)
            thrown[match.state.round, match.state.turn.throws] = action.split()[1:]
            match.play(action)
        else:
            match.play(random.choice(match.legal()))
    return thrown


def test_the_days_dice_do_not_depend_on_any_choice():
    one, fewer = throws(MONDAY, 0), 0
    for other in (throws(MONDAY, seed) for seed in range(1, 9)):
        for when in one.keys() & other.keys():
            few, many = sorted((one[when], other[when]), key=len)
            assert all(few.count(it) <= many.count(it) for it in few)
            fewer += len(few) < len(many)
    assert fewer > 20
    assert len({tuple(it) for it in one.values()}) > 13
    assert throws(YEAR[1], 0) != one
