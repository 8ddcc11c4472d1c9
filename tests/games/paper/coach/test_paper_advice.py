import pytest

from support.advising import hint, outlook, reason, weighed
from support.playing import played

FLEET = [f"place {it}" for it in ("c4-e4", "a1-a2", "g6-g7", "g1", "a7")]


@pytest.mark.parametrize(
    ("moves", "square", "why"),
    [
        ("", "h8", "Near the middle"),
        ("a1 h8 b1 h9 c1 k3 d1 k9", "e1", "Completes your line"),
        ("a1 h8 b1 h9 c1 k3 d1", "e1", "Blocks the square"),
        ("a1 h8 b1 k9 c1 k3", "d1", "must block"),
        ("h8 a1 h9 a5 h10 o1", "h11", "only one can be blocked"),
        ("h8 a1 h9 a5 h10", "h11", "Stops your opponent"),
        ("h8 a1 h9 a5", "h10", "Prepares a threat"),
        ("h8", "h9", "Gets in the way"),
        ("h8 a1", "h9", "Adds to your line"),
        ("h8 a1", "o14", "a new place"),
    ],
)
def test_a_mark_has_its_true_reason(moves, square, why):
    assert why in reason(played("five-in-a-row", *moves.split()), square)


def test_a_four_and_a_three_together_are_a_win_in_three():
    match = played(
        "five-in-a-row", *["e8", "d8", "f8", "a1", "g8", "a15", "h9", "o1", "h10", "o15"]
    )
    assert hint(match) == ("h8", "Threat after threat: it forces a win in 3 moves")
    assert outlook(match)[0] > 0.95


def test_an_open_three_that_is_left_alone_loses():
    worths = weighed(played("five-in-a-row", "h8", "a1", "h9", "a5", "h10"))
    assert {square for square, it in worths.items() if it > 0.05} == {"h7", "h11"}


def test_shots_are_explained_and_one_that_cannot_hit_is_the_worst():
    match = played("battleships", *FLEET, *FLEET, preset="quick")
    assert "plenty of room" in hint(match).reason
    match.play("fire d4")
    assert "to one side" in hint(match).reason
    assert "No ship" in reason(match, "fire e5")
    worths = weighed(match)
    assert worths["fire e5"] < worths["fire a1"] < worths["fire e4"]
    match.play("fire e4")
    assert "along the line" in hint(match).reason
    assert outlook(match)[0] > 0.5
