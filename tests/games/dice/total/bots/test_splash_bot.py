from random import Random

import pytest

import truhla
from support.playing import played
from truhla.core.events import ignore
from truhla.games.dice.total.bots.splash import chance_of_winning, throws_needed


def test_seven_is_never_reached_in_one_throw_and_in_two_by_21_pairs_of_36():
    assert throws_needed(7)[:2] == pytest.approx((0, 21 / 36))
    assert sum(throws_needed(29)) == pytest.approx(1)


@pytest.mark.parametrize("number", [7, 13])
def test_the_chance_of_winning_agrees_with_games_played_out(number):
    random, match, wins = Random(1), played("splash", f"pick {number}", players=4), 0
    game = match.game
    for _ in range(1500):
        state = match.state
        while not state.over:
            numbers = game.numbers(state)
            action = f"pick {random.choice(numbers)}" if numbers else f"roll {random.randint(1, 6)}"
            state = game.play(state, action, ignore)
        wins += game.winners(state) == (0,)
    assert wins / 1500 == pytest.approx(chance_of_winning(4, number), abs=0.03)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_strong_bot_names_a_number_that_falls_before_its_second_throw(level):
    assert truhla.choose(played("splash"), level, nodes=100, seed=1) in {"pick 7", "pick 8"}
