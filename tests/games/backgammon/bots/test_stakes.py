import pytest

from truhla.games.backgammon.bots.network import Chances
from truhla.games.backgammon.bots.stakes import MINE, Stakes, match_equity

FOR_POINTS = Stakes(0, 0)


@pytest.mark.parametrize(
    ("needs", "other_needs", "crawford", "percent"),
    [
        (1, 2, True, 67.7),
        (1, 3, True, 75.1),
        (1, 5, True, 84.2),
        (1, 2, False, 51.2),
        (1, 4, False, 69.0),
        (2, 3, False, 59.9),
        (2, 4, False, 66.9),
        (3, 5, False, 64.8),
        (4, 7, False, 69.9),
    ],
)
def test_match_equities_are_near_those_of_published_rollouts(needs, other_needs, crawford, percent):
    equity = match_equity(Stakes(needs, other_needs, crawford=crawford))
    assert 50 + 50 * equity == pytest.approx(percent, abs=1.2)


def takes(stakes, doublers_chances, **more):
    equities = stakes.before_throw(doublers_chances, **more)
    return equities.taken < equities.dropped


@pytest.mark.parametrize(("liveliness", "take_point"), [(0, 0.25), (1, 0.2)])
def test_the_take_point_is_a_quarter_with_a_dead_cube_and_a_fifth_with_a_live_one(
    liveliness, take_point
):
    assert takes(FOR_POINTS, Chances(1 - take_point - 0.002), liveliness=liveliness)
    assert not takes(FOR_POINTS, Chances(1 - take_point + 0.002), liveliness=liveliness)


def test_gammons_turn_a_take_into_a_drop():
    assert takes(FOR_POINTS, Chances(0.72))
    assert not takes(FOR_POINTS, Chances(0.72, 0.35))


def test_at_two_points_each_to_go_the_take_needs_nearly_a_third():
    assert takes(Stakes(2, 2), Chances(0.66))
    assert not takes(Stakes(2, 2), Chances(0.70))


def test_a_gammon_counts_only_if_the_match_needs_it():
    safe, bold = Chances(0.6), Chances(0.57, 0.3)
    trailer = Stakes(2, 1, crawford=True)
    assert trailer.after_move(bold) > trailer.after_move(safe)
    assert trailer.turned().after_move(bold) < trailer.turned().after_move(safe)


def test_a_backgammon_is_worth_three_and_the_cube_something():
    assert FOR_POINTS.cubeless(Chances(1, 1, 1)) == 3
    assert FOR_POINTS.after_move(Chances(0.5)) == pytest.approx(0)
    assert FOR_POINTS._replace(owner=MINE).after_move(Chances(0.5)) > 0.1
