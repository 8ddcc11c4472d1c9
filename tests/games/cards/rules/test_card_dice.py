import pytest

import truhla
from support.card_table import go, shuffle
from support.playing import played, random_steps, refusal


def test_the_pack_is_shuffled_in_secret_and_then_two_dice_are_due():
    match = played("card-dice")
    assert (match.secret, match.dice_due) == (True, 0)
    assert "shuffled first" in refusal(match, "roll 3 4")
    match.play(shuffle("9s"))
    assert (match.secret, match.dice_due, match.turn, match.state.card) == (False, 2, 0, "9s")


@pytest.mark.parametrize(
    ("card", "faces"),
    {
        "Jc": "1 1",
        "Qd": "1 2",
        "Kh": "2 2",
        "7s": "1 6",
        "8s": "3 5",
        "9s": "4 5",
        "10s": "4 6",
        "As": "5 6",
    }.items(),
)
def test_a_sum_equal_to_the_value_takes_the_card_and_the_turn_passes(card, faces):
    match = played("card-dice", shuffle(f"{card} Ac"), f"roll {faces}")
    assert (match.scores, match.turn, match.state.card) == ((1, 0), 1, "Ac")


def test_a_miss_passes_the_turn_and_a_double_six_does_not():
    match = played("card-dice", shuffle("9s"), "roll 3 5", "roll 6 6", "roll 6 6", players=3)
    assert (match.scores, match.turn) == ((0, 0, 0), 1)
    assert (go(match, "roll 4 5").scores, match.turn) == ((0, 1, 0), 2)


def test_equally_many_cards_share_the_win():
    hits = ["roll 3 4"] * 4 + ["roll 4 4"] * 4
    match = played("card-dice", shuffle("7h 7s 7d 7c 8h 8s 8d 8c"), *hits, cards=8, players=3)
    assert (match.actor, match.scores, match.winners) == (None, (3, 3, 2), (0, 1))


@pytest.mark.parametrize("cards", [32, 16, 8])
def test_the_game_ends_when_so_many_cards_are_won(cards):
    match = truhla.Match("card-dice", options={"cards": cards}, seed=1)
    list(random_steps(match))
    assert sum(match.scores) == cards
