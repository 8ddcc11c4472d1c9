import pytest

from support.advising import hint, reason, weights
from support.diagrams import milling
from support.playing import played


@pytest.mark.parametrize(
    ("opening", "action", "words"),
    [
        ("", "d2", "Takes a crossing of four ways"),
        ("a1 f4", "d1", "Threatens to close a mill"),
        ("a1 f4 d1", "g1", "Blocks your opponent’s mill"),
        ("a1 g4 d1", "g1", "Blocks a mill and threatens one"),
        ("a1 f4 d1 c5", "g1", "Closes a mill"),
        ("a4 f4 d1 c5", "a1", "Threatens to close a mill in two places"),
        ("a1 f4 d1 f6 g1", "xf6", "Spoils a mill that your opponent was about to close"),
    ],
)
def test_a_reason_while_placing(opening, action, words):
    assert reason(played("mill", *opening.split()), action) == words


@pytest.mark.parametrize(
    ("white", "action", "words"),
    [
        ("a1 d1 g1 b2 f2", "d1-d2", "A double mill: closes one and opens the other"),
        ("a1 d1 g1 b2 f4", "f4-f2", "Sets up a double mill"),
        ("a1 d1 g1 c3", "d1-d2", "Opens your mill, to close it again"),
    ],
)
def test_a_reason_while_sliding(white, action, words):
    assert reason(milling(white, "a7 g7 c5 e4"), action) == words


def test_two_men_on_a_line_are_no_threat_without_a_third_beside_the_gap():
    assert reason(milling("a1 g4 c3 e3", "a7 g7 c5 e5"), "g4-g1") == "Puts two men on one line"


def test_a_hint_counts_a_mill_and_its_removal_as_one_move():
    match = milling("a1 d1 g4 c3", "a7 f6 c5", preset="standard")
    assert hint(match) == ("g4-g1", "Forces a win in 1 move")


def test_a_review_finds_the_mill_that_was_not_blocked():
    block, blunder = weights(played("mill", "a1", "f4", "d1"), "g1", "c5")
    assert blunder < block - 0.1
