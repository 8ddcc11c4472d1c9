import pytest

from support.advising import reason, weights
from support.diagrams import standing


@pytest.mark.parametrize(
    ("game", "first", "second", "turn", "action", "words"),
    [
        ("encirclement", "c3 g1", "a1 h8 f8", 0, "c3-b2", "Captures 1 piece"),
        ("encirclement", "d4 g1", "a1 f8 b8", 0, "d4-c3", "Threatens a capture"),
        ("encirclement", "a1 g1", "c3 f8", 0, "a1-b2", "Saves your pieces from capture"),
        ("hasami-shogi", "a1 b1 c1 d1", "a5 b5 c5 d8 h8", 0, "d1-d5", "Stops your opponent"),
        ("hasami-shogi", "a4 b4 c1 d1", "e8 f8 g8 h8", 0, "c1-c4", "Threatens to win next move"),
        ("hasami-shogi", "a4 b1 c1 d1", "e8 f8 g8 h8", 0, "b1-b4", "Makes 2 in a row"),
        ("wolf-and-sheep", "d6", "b2 c1 e1 g1", 1, "c1-d2", "Keeps the flock without a gap"),
        ("wolf-and-sheep", "d6", "b2 d2 e1 h2", 1, "b2-c3", "Moves the flock on, but watch"),
        ("wolf-and-sheep", "d6", "a1 c1 f2 g1", 1, "c1-d2", "Moves the flock on, but watch"),
        ("wolf-and-sheep", "d6", "b2 d2 f2 g1", 1, "g1-h2", "Keeps the flock without a gap"),
        ("wolf-and-sheep", "d6", "a1 c1 f2 h2", 0, "d6-e5", "Heads for the gap in the flock"),
        ("toads-and-frogs", "d8 d7 d5", "d4 d2 d1", 0, "d5-d3", "Hops over, and gains two pads"),
    ],
)
def test_a_reason_says_what_the_move_does(game, first, second, turn, action, words):
    assert reason(standing(game, first, second, turn=turn), action).startswith(words)


def test_a_review_finds_the_sheep_s_move_that_lets_the_wolf_through():
    match = standing("wolf-and-sheep", "c3", "b2 d2 e1 h2", turn=1)
    blunder = weights(match, "b2-a3")[0]
    match = standing("wolf-and-sheep", "g7", "a1 c1 e1 g1", turn=1)
    assert blunder < 0.3
    assert max(weights(match, *match.legal())) > 0.7


def test_a_review_finds_the_row_that_was_not_stopped():
    match = standing("hasami-shogi", "a1 b1 c1 d1", "a5 b5 c5 d8 h8")
    block, blunder = weights(match, "d1-d5", "a1-a2")
    assert blunder < 0.01 < block
