"""Holding dice, locked and free."""

import pytest

from truhla.games.dice.common.rules.holds import Hand, Held, Holds

HAND = Hand(held=(6,), loose=(2, 5), throws=2)


def test_locked_holds_name_only_the_dice_newly_set_aside():
    assert Holds(3).keeps(HAND) == {"keep": (6,), "keep 2": (2, 6), "keep 5": (5, 6)}


def test_free_holds_name_all_the_dice_that_are_not_thrown():
    keeps = {"keep", "keep 2", "keep 5", "keep 6", "keep 2 5", "keep 2 6", "keep 5 6"}
    assert set(Holds(3, free=True).keeps(HAND)) == keeps


def test_after_a_hold_the_other_dice_are_due():
    events = []
    hand = Holds(3).kept(HAND, "keep 5", 1, events.append)
    assert (Holds(3).due(HAND), Holds(3).due(hand), events) == (0, 1, [Held(1, (5, 6))])
    assert hand.thrown((1,)) == Hand((5, 6), (1,), 3)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("keep 2 5", "at least one die to throw"),
        ("keep 5 2", "lowest to the highest"),
        ("keep 6", "stay there"),
        ("keep 2 2", "lie on the table"),
        ("keep x", "1 to 6"),
    ],
)
def test_a_refused_hold_says_why(action, reason):
    assert reason in str(Holds(3).refusal(HAND, action))


def test_nothing_is_held_after_the_last_throw():
    assert "last throw" in str(Holds(3).refusal(HAND, "keep", throws=2))
