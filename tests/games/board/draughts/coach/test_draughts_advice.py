import pytest

from support.advising import hint, reason, weights
from support.diagrams import placed


@pytest.mark.parametrize(
    ("white", "black", "action", "words"),
    [
        ("c3 a3", "d4 f6 b4 b8", "c3xe5xg7", "Takes 2 pieces"),
        ("d6 g3", "c7 f4 h8", "d6xb8", "Takes 1 piece and makes a king"),
        ("e3 d2 c1", "c5 g5 a7", "e3-d4", "Gives 1 piece to take 2"),
        ("c7 a1", "h8", "c7-d8", "Makes a king"),
        ("d4 a1", "e5 f6", "d4-c5", "Takes the piece out of danger"),
        ("d4 d2 e1", "e5 f6", "d2-c3", "Protects a piece under attack"),
        ("c3 e3", "c5 h8", "c3-d4", "Threatens a capture"),
        ("b6 a1", "h8", "b6-c7", "One more step makes it a king"),
        ("b2 g1", "h8", "b2-c3", "Takes a square in the centre"),
        ("c3 g1", "e5 h8", "c3-d4", "Gives up a piece"),
        ("c3", "d4", "c3xe5", "Wins the game"),
    ],
)
def test_a_reason_says_what_the_move_does(white, black, action, words):
    assert reason(placed(white, black, preset="czech"), action) == words


def test_a_huff_has_its_reason():
    match = placed("Kc1 g1", "f4 h8", "c1-a3")
    assert reason(match, "huff a3").startswith("Huffs")


def test_in_giveaway_the_reason_is_what_the_other_must_take():
    match = placed("b6 c5 a1", "b8 f8", game="giveaway")
    assert reason(match, "b6-c7") == "Your opponent must take 2 pieces"


def test_a_hint_announces_a_forced_win():
    match = placed("e3 d2 c1", "c5 g5", preset="czech")
    assert hint(match) == ("e3-d4", "Forces a win within 2 moves")


@pytest.mark.parametrize("nodes", [0, 3000])
def test_a_review_tells_a_blunder_from_a_sound_move(nodes):
    match = placed("c3 g1 a1", "e5 h8 b8", preset="czech")
    blunder, sound = weights(match, "c3-d4", "a1-b2", nodes=nodes)
    assert blunder < sound - 0.2


def test_coming_back_to_a_position_once_throws_no_win_away():
    match = placed("Ka1 Kc1 Ke1", "Kh8", "a1-b2", "h8-g7", preset="american")
    assert weights(match, "b2-a1")[0] > 0.9
