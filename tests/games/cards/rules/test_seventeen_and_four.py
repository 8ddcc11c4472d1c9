import pytest

from support.card_table import go, shuffle
from support.playing import played, refusal

GAME = "seventeen-and-four"
SEAT_WINS, BANK_WINS = (shuffle("Ah 7h As"), "draw"), (shuffle("7h 8h"), "stop", "stop")


def duel(cards, *actions, **options):
    """The first card is the seat's, and the second the banker's."""
    return played(GAME, "stake 3", shuffle(cards), *actions, **options)


def test_seat_one_stakes_first_against_seat_zero():
    match = played(GAME)
    assert (match.actor, match.scores) == (1, (30, 30))
    assert match.legal() == ["stake 1", "stake 2", "stake 3", "stake 4", "stake 5"]
    assert refusal(match, "stake 6") == "The stake must be from 1 to 5"
    assert refusal(match, "draw") == "Make your stake first"
    assert "already made" in refusal(duel(""), "stake 1")


@pytest.mark.parametrize(
    ("cards", "actions", "scores"),
    [
        ("Ah 7h As", "draw", (27, 33)),
        ("10c Ah 7h Kd", "draw draw", (27, 33)),
        ("Ah 7h Js As", "draw draw", (33, 27)),
        ("10c 7h 9h Qd", "draw draw", (33, 27)),
        ("10c 9h Kd Qd 7s 8s", "draw draw stop draw draw", (27, 33)),
        ("10c 9h 8s 8d", "draw stop draw stop", (27, 33)),
        ("10c 9h 8s 9d", "draw stop draw stop", (33, 27)),
        ("10c Ah 10s Ad", "draw stop draw", (33, 27)),
        ("10c Ah 10s 10d", "draw stop draw", (33, 27)),
    ],
    ids=[
        "two aces",
        "21",
        "aces among three",
        "22",
        "bank over",
        "higher",
        "tie",
        "bank's aces",
        "bank's 21",
    ],
)
def test_a_duel_is_paid_one_to_one(cards, actions, scores):
    match = duel(cards, *actions.split())
    assert (match.scores, match.actor) == (scores, 0)


def test_neither_side_sees_the_others_cards_while_it_decides():
    match = duel("10c 9h 8s", "draw", players=3)
    assert (match.view(1).state.hand, match.view(1).state.bank_hand) == (("10c", "8s"), ("?",))
    match.play("stop")
    assert (match.actor, match.legal()) == (0, ["draw", "stop"])
    assert match.view(0).state.hand == match.view(2).state.hand == ("?", "?")


@pytest.mark.parametrize("laps", [1, 2])
def test_the_banker_meets_everyone_and_then_passes_the_bank_on(laps):
    match, pairs = played(GAME, players=3, laps=laps), []
    while match.actor is not None:
        pairs.append((match.state.banker, match.actor))
        go(match, "stake 1", *BANK_WINS)
    assert pairs == [(0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (2, 1)] * laps
    assert match.winners == (0, 1, 2)


def test_a_stake_is_at_most_what_both_can_pay():
    assert played(GAME, "stake 4", *SEAT_WINS, players=3, chips=6).legal() == ["stake 1", "stake 2"]
    match = played(GAME, "stake 5", *BANK_WINS, chips=6)
    assert match.legal() == ["stake 1"]


def test_a_broke_banker_gives_up_the_bank_and_bets_no_more():
    match = played(GAME, "stake 5", *SEAT_WINS, players=3, chips=5)
    assert (match.state.banker, match.actor) == (1, 2)
    go(match, "stake 1", *BANK_WINS)
    assert (match.state.banker, match.actor) == (2, 1)


def test_the_game_ends_when_only_one_seat_has_chips():
    match = played(GAME, "stake 5", *BANK_WINS, chips=5, laps=3)
    assert (match.actor, match.winners) == (None, (0,))
