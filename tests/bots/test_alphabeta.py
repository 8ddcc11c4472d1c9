from functools import cache
from typing import NamedTuple

import pytest

from truhla.bots.alphabeta import AlphaBetaBot
from truhla.bots.bot import LEVELS, Effort, finish
from truhla.bots.search import Skill
from truhla.core.game import Game, View


class Heap(NamedTuple):
    matches: int
    turn: int = 0


class Matches(Game):
    """Take one to three matches, and the last one wins. Leaving a multiple of 7 earns a turn."""

    def start(self):
        return Heap(20)

    def actor(self, state):
        return state.turn if state.matches else None

    def turn(self, state):
        return state.turn

    def legal(self, state):
        return [str(count) for count in (1, 2, 3) if count <= state.matches]

    def play(self, state, action, tell):
        left = state.matches - int(action)
        return Heap(left, 1 - state.turn if left % 7 else state.turn)

    def refusal(self, state, action):
        return None

    def scores(self, state):
        return tuple(int(not state.matches and seat == state.turn) for seat in (0, 1))


class Blind(AlphaBetaBot):
    def evaluate(self, state, seat):
        return 0


class Scripted(Matches):
    """A state is the actions so far. A table gives what follows each, or its worth to seat 0."""

    def __init__(self, script):
        super().__init__()
        self.script = script

    def actor(self, state):
        return self.turn(state)

    def turn(self, state):
        return len(state) % 2

    def legal(self, state):
        return sorted({line[len(state)] for line in self.script if line[:-1] == state != line})

    def play(self, state, action, tell):
        return state + action


class Shortsighted(AlphaBetaBot):
    def skill(self, effort):
        return Skill(depth=1, noise=0)

    def evaluate(self, state, seat):
        return self.game.script[state] * (-1 if seat else 1)


class Wary(Shortsighted):
    def forcing(self, state):
        return [action for action in self.game.legal(state) if action == "x"]


GAME = Matches()


def choice(bot, state, level="master", nodes=20_000, seed=0):
    return finish(bot.choose(View(0, state), Effort(level, nodes=nodes, seed=seed)))


@cache
def winner(state):
    if not state.matches:
        return state.turn
    ends = {winner(GAME.play(state, action, None)) for action in GAME.legal(state)}
    return state.turn if state.turn in ends else 1 - state.turn


@pytest.mark.parametrize("turn", [0, 1])
def test_it_keeps_every_win_that_plain_minimax_finds_though_a_seat_may_act_twice(turn):
    won = [Heap(count, turn) for count in range(1, 30) if winner(Heap(count, turn)) == turn]
    assert len(won) > 15
    for state in won:
        assert winner(GAME.play(state, choice(Blind(GAME), state), None)) == turn


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_at_once(level):
    assert {choice(Blind(GAME), Heap(3), level, seed=seed) for seed in range(10)} == {"3"}


def test_forcing_moves_are_played_out_beyond_the_horizon():
    game = Scripted({"a": 100, "ax": -200, "b": 10})
    assert choice(Shortsighted(game), "") == "a"
    assert choice(Wary(game), "") == "b"


def test_a_careless_bot_overlooks_the_reply_now_and_then():
    class Careless(Wary):
        def skill(self, effort):
            return Skill(depth=1, greedy_chance=0.5)

    bot = Careless(Scripted({"a": 100, "ax": -200, "b": 10}))
    assert 10 < [choice(bot, "", seed=seed) for seed in range(40)].count("a") < 30


@pytest.mark.parametrize(("matches", "turns"), [(3, 1), (5, 2), (4, None)])
def test_it_counts_the_turns_to_a_forced_win(matches, turns):
    assert finish(Blind(GAME).decide(Heap(matches), Effort("master", nodes=999))).wins_in == turns


def test_a_forcing_move_that_does_harm_is_declined():
    assert choice(Wary(Scripted({"a": 5, "ax": 300, "b": 10})), "") == "b"


def test_it_answers_with_one_node_and_stops_when_the_effort_is_spent():
    assert choice(Blind(GAME), Heap(500), nodes=1) in {"1", "2", "3"}
    effort = Effort("master", nodes=1000, seed=1)
    pauses = sum(1 for _ in Blind(GAME).choose(View(0, Heap(500)), effort))
    assert 1000 <= effort.nodes < 1050
    assert pauses >= 10


def test_the_seed_alone_decides_between_equal_moves():
    def choices():
        return [choice(Blind(GAME), Heap(500), nodes=100, seed=seed) for seed in range(12)]

    assert choices() == choices()
    assert len(set(choices())) > 1
