import pytest

from support.card_table import go, shuffle
from support.playing import played, refusal


def laid(top="", **options):
    """Unless stacked, seat 1 has 8h 10h Qh Ah 8s …, and seat 0 has 7h 9h Jh Kh 7s …"""
    return played("colour-or-rank", shuffle(top), **options)


def test_any_of_sixteen_cards_may_be_given_a_colour_or_a_rank():
    match = laid()
    assert (match.actor, match.scores, len(match.legal())) == (0, (64, 64), 160)
    assert match.view(0).state.cards == (("?",) * 16,) * 2


@pytest.mark.parametrize(
    ("card", "call", "scores"),
    [
        ("9h", "red", (65, 63)),
        ("9d", "red", (65, 63)),
        ("9s", "black", (65, 63)),
        ("9c", "black", (65, 63)),
        ("10c", "10", (68, 60)),
    ],
)
def test_a_right_guess_is_paid_and_the_card_leaves(card, call, scores):
    match = go(laid(f"7h {card}"), f"guess 1 {call}")
    assert (match.scores, match.actor) == (scores, 1)
    match.play("guess 1 A")
    assert "already left" in refusal(match, "guess 1 red")


def test_a_wrong_guess_costs_nothing_and_the_card_keeps_its_place():
    match = go(laid("7h 9c"), "guess 1 K")
    assert (match.scores, match.actor) == ((64, 64), 1)
    assert [match.view(seat).events[-1].card for seat in (0, 1)] == ["9c", "9c"]
    assert go(match, "guess 1 red", "guess 1 9").scores == (67, 61)


def test_nobody_pays_more_than_they_hold():
    assert go(laid(chips=3), "guess 1 8").scores == (6, 0)


def test_the_game_ends_as_soon_as_one_side_is_bare_and_more_chips_wins():
    match = laid()
    for place, colour in enumerate((["red"] * 4 + ["black"] * 4) * 2, 1):
        match.play(f"guess {place} {colour}")
        if place < 16:
            match.play(f"guess {place} 7")
    assert (match.actor, match.scores, match.winners) == (None, (64, 64), (0, 1))


def test_the_game_ends_after_a_hundred_guesses_each():
    match = go(laid(), "guess 1 red", *["guess 2 black"] * 198)
    assert match.actor == 1
    assert (go(match, "guess 2 black").actor, match.winners) == (None, (0,))


@pytest.mark.parametrize("action", ["guess 0 red", "guess 17 K", "guess 1 hearts", "guess"])
def test_a_guess_needs_a_place_and_a_call(action):
    assert "name a colour or a rank" in refusal(laid(), action)
