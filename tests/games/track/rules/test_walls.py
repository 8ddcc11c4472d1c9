"""Two sit opposite each other, so the second seat's step 25 is the first seat's step 5."""

from fractions import Fraction

import pytest

import truhla
from support.advising import odds, reason
from support.playing import arranged, played, refusal
from truhla.games.track.rules.ludo import YARD

WALL = "A wall of two pawns is in the way"


def table(*pawns, die, game="ludo", walls=True):
    match = played(game, players=len(pawns), walls=walls)
    filled = tuple((*own, *[YARD] * (4 - len(own))) for own in pawns)
    return arranged(match, match.state._replace(pawns=filled, tries=1, die=die))


def test_two_pawns_may_share_a_space_but_not_three():
    assert "move 2" in table([2, 5], [], die=3).legal()
    assert "move 2" not in table([2, 5], [], die=3, walls=False).legal()
    assert refusal(table([2, 5, 5], [], die=3), "move 2") == "Two pawns are standing there already"


def test_the_goal_has_no_walls():
    assert refusal(table([38, 41], [], die=3), "move 38") == "Your own pawn is standing there"


@pytest.mark.parametrize("die", [3, 4, 5])
def test_a_rival_can_neither_land_on_a_wall_nor_pass_it(die):
    match = table([2], [25, 25], die=die)
    assert (match.legal(), refusal(match, "move 2")) == (["pass"], WALL)


def test_a_pawn_may_come_up_to_a_wall_and_passes_its_own():
    assert table([2], [25, 25], die=2).legal() == ["move 2"]
    assert "move 2" in table([2, 5, 5], [], die=4).legal()


def test_a_wall_on_a_start_keeps_its_pawns_in_the_yard():
    assert refusal(table([], [20, 20], die=6), "enter") == WALL


def test_a_wall_beyond_the_turn_into_the_goal_is_not_in_the_way():
    assert table([38], [20, 20], die=4).legal() == ["move 38"]


def test_a_wall_must_be_broken_up_if_nothing_else_can_move():
    match = table([5, 5], [], die=2)
    assert match.legal() == ["move 5"]
    match.play("move 5")
    assert sorted(match.state.pawns[0])[2:] == [5, 7]


def test_a_partner_passes_a_wall_and_a_shared_star_is_full():
    assert table([2], [], [25, 25], [], die=4, game="ludo-teams").legal() == ["move 2"]
    match = table([2, 4], [], [24], [], die=2, game="ludo-teams")
    assert refusal(match, "move 2") == "Two pawns are standing there already"


def test_the_odds_count_the_throws_that_a_wall_stops():
    assert odds(table([2], [25, 25], die=0))["No move"] == Fraction(1, 2)


def test_a_threatened_pawn_takes_cover_in_a_wall():
    match = table([13, 16, 27], [30, 31], die=3)
    assert truhla.choose(match, "hard", nodes=500, seed=1) == "move 13"
    assert reason(match, "move 13").startswith("Builds a wall")
