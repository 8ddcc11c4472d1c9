import pytest

from support.advising import reason, weights
from support.diagrams import standing


@pytest.mark.parametrize(
    ("own", "action", "words"),
    [
        ("b8 c7 e5", "b8-d6-f4", "Gets ahead by 2 hops in a row"),
        ("b8 c7 f6", "f6-e5", "Builds a ladder of 2 hops"),
        ("b8 c7", "b8-d6", "Hops ahead"),
        ("b8 h6", "b8-c7", "Brings up the piece that is furthest behind"),
        ("b8 c5", "c5-d4", "Brings a piece to its goal"),
        ("b8 h6", "h6-g7", "Looks for another way through"),
    ],
)
def test_a_reason_says_what_the_move_does(own, action, words):
    assert reason(standing("pyramid-draughts", own, "a1 h2"), action) == words


def test_a_review_finds_the_move_after_which_the_corner_cannot_be_filled():
    own, other = "h8 g7 f8 h6 e7 g5 f6 d8 f2", "a1 a3 b2 c1 a5 b4 c3 a8 b8"
    sound, blunder = weights(standing("corner-draughts", own, other), "f2-f3", "f6-g6")
    assert blunder < sound - 0.2
