from functools import cache
from random import Random

import pytest

import truhla
from support.diagrams import standing
from support.playing import arranged, bots_play, played, random_steps
from truhla.bots.bot import Effort, finish
from truhla.core.events import ignore
from truhla.games.board.common.rules.pieces import End
from truhla.match import think


@pytest.mark.parametrize(
    ("game", "ends"),
    [
        ("encirclement", (End.CAPTURES, End.CAPTURES)),
        ("hasami-shogi", (End.GOAL, End.GOAL)),
        ("wolf-and-sheep", (End.GOAL, End.NO_MOVE)),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_hard_beats_random_play_outright(game, ends, seat):
    levels = ["random", "hard"] if seat else ["hard", "random"]
    assert bots_play(played(game), levels, nodes=800).state.result == (ends[seat], (seat,))


def test_in_encirclement_hard_lures_a_beginner_out_and_catches_it():
    ends = [bots_play(played("encirclement"), ["hard", "easy"], it, 400).winners for it in range(3)]
    assert ends.count((0,)) >= 2
    assert (1,) not in ends


def test_in_hasami_shogi_it_stops_a_row():
    match = standing("hasami-shogi", "a1 b1 c1 d1", "a5 b5 c5 d8 h8")
    assert truhla.choose(match, "medium", nodes=5000, seed=1) in ("d1-d5", "d1-d6", "d1-d7")


def master(match, state, seed=0):
    """Its move with the least allowance."""
    return truhla.choose(arranged(match, state), "master", nodes=1, seed=seed)


class Hurried(Effort):
    """Its time is up at the third look at the clock."""

    looks = 0

    @property
    def spent(self):
        self.looks += 1
        return self.looks >= 3


@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("wolf-and-sheep", "wolf_and_sheep._penned"),
        ("toads-and-frogs", "toads_and_frogs._solutions"),
    ],
)
def test_master_stops_solving_when_its_time_is_up(game, table, monkeypatch):
    match, found = played(game), {}
    monkeypatch.setattr(f"truhla.games.board.duels.bots.{table}", found)
    while len(match.legal()) == 1:
        match.play(match.legal()[0])
    assert finish(think(match, Hurried("master"))) in match.legal()
    early = len(found)
    truhla.choose(match, "master", nodes=1)
    assert 0 < early < len(found) / 2


def solver(game):
    """Plain minimax, which shares nothing with the bots: 1, 0 or −1 for the seat to move."""

    @cache
    def worth(state):
        if state.result:
            winners = state.result.winners
            return (state.turn in winners) - (1 - state.turn in winners)
        best = -1
        for action in game.legal(state):
            best = max(best, -worth(game.play(state, action, ignore)))
            if best == 1:
                break
        return best

    return worth


def reachable(game, choices):
    """Every state of an unfinished game, if each is left only by its `choices`."""
    states, seen = [game.start()], set()
    for state in states:
        yield state
        for action in choices(state):
            after = game.play(state, action, ignore)
            if not after.result and after not in seen:
                seen.add(after)
                states.append(after)


def test_master_keeps_the_worth_of_every_position_of_toads_and_frogs():
    match = played("toads-and-frogs")
    game, worth = match.game, solver(match.game)
    assert worth(game.start()) == 0
    for state in reachable(game, game.legal):
        assert -worth(game.play(state, master(match, state), ignore)) == worth(state)


def test_master_s_sheep_pen_in_every_wolf_whatever_it_does():
    match, winners = played("wolf-and-sheep"), set()
    game = match.game

    def choices(state):
        actions = [master(match, state)] if state.turn else game.legal(state)
        winners.update(*(game.winners(game.play(state, it, ignore)) for it in actions))
        return actions

    assert len(list(reachable(game, choices))) > 100
    assert winners == {1}


def test_master_keeps_the_worth_of_positions_of_wolf_and_sheep_after_anyone_s_mistakes():
    match, random = played("wolf-and-sheep"), Random(1)
    game, worth, worths = match.game, solver(match.game), set()
    for seed in range(12):
        opening = played("wolf-and-sheep")
        while opening.length < 24 + seed and opening.actor is not None:
            wolf = opening.actor == 0
            opening.play(random.choice(opening.legal()) if wolf else master(match, opening.state))
        for state in [it.state for it in random_steps(opening, seed)]:
            assert -worth(game.play(state, master(match, state), ignore)) == worth(state)
            worths.add((state.turn, worth(state)))
    assert worths == {(0, 1), (0, -1), (1, 1), (1, -1)}
