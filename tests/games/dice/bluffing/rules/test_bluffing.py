"""Mia and Liar."""

import pytest

import truhla
from support.playing import played, refusal

CAUGHT = ("roll 3 1", "claim 66", "doubt")
CAUGHT_WITH_THREE = ("roll 2 2 2", "claim 300", "doubt")
WRONGLY_DOUBTED = ("roll 1 1 1", "claim 6", "doubt")


def claims(match):
    return {int(it.split()[1]) for it in match.legal() if it.startswith("claim")}


def test_mia_has_twenty_one_claims_from_31_up():
    low = {31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65}
    assert claims(played("mia", "roll 3 1")) == low | {11, 22, 33, 44, 55, 66, 21}


@pytest.mark.parametrize(
    ("claim", "higher"), [(64, {65, 11, 22, 33, 44, 55, 66, 21}), (55, {66, 21}), (66, {21})]
)
def test_a_claim_must_be_higher_than_the_last(claim, higher):
    match = played("mia", "roll 3 1", f"claim {claim}", "believe", "roll 3 1")
    assert (match.actor, claims(match)) == (1, higher)
    assert refusal(match, f"claim {claim}") == f"You must claim more than {claim}"
    assert refusal(match, "claim 45") == "The dice cannot make that"


@pytest.mark.parametrize(
    ("dice", "scores"), [("5 4", (0, 1, 0)), ("1 1", (0, 1, 0)), ("5 3", (1, 0, 0))]
)
def test_the_loser_of_a_doubt_takes_a_chip_and_starts_anew(dice, scores):
    match = played("mia", f"roll {dice}", "claim 54", "doubt", players=3)
    assert (match.scores, match.turn) == (scores, scores.index(1))
    match.play("roll 6 6")
    assert "claim 31" in match.legal()


@pytest.mark.parametrize(("game", "dice", "top"), [("mia", "3 1", 21), ("liar", "2 3 4", 300)])
def test_the_highest_claim_has_to_be_doubted(game, dice, top):
    match = played(game, f"roll {dice}", f"claim {top}")
    assert match.legal() == ["doubt"]
    assert "have to doubt" in refusal(match, "believe")


def test_five_chips_lose_and_everyone_else_wins():
    assert played("mia", *CAUGHT * 4, players=3).actor == truhla.CHANCE
    assert played("mia", *CAUGHT * 5, players=3).winners == (1, 2)


def test_only_the_thrower_sees_under_the_cup():
    assert played("mia").secret
    for after in ((), ("claim 54",), ("claim 54", "believe")):
        one, other = (played("mia", f"roll {it}", *after) for it in ("3 1", "6 6"))
        assert one.view(1) == other.view(1)
        assert one.view(0) != other.view(0)


def test_only_a_21_may_be_shown():
    assert "Only a 21" in refusal(played("mia", "roll 6 6"), "show")


def test_a_shown_21_cancels_the_claim_and_sits_out_until_a_chip_is_taken():
    match = played("mia", "roll 3 1", "claim 66", "believe", "roll 2 1", "show", players=3)
    assert match.turn == 2
    for action in ("roll 3 1", "claim 31", "believe", "roll 3 1", "claim 32"):
        match.play(action)
    assert match.actor == 2
    for action in ("doubt", "roll 3 1", "claim 31"):
        match.play(action)
    assert (match.scores, match.actor) == ((1, 0, 0), 1)


def test_everyone_is_back_in_if_fewer_than_two_would_be_left():
    shows = ("roll 2 1", "show")
    match = played("mia", *shows, "roll 3 1", "claim 31", "believe", *shows, players=3)
    assert match.turn == 0
    assert played("mia", *shows, "roll 3 1", "claim 31").actor == 0


def test_liar_claims_only_totals_that_three_dice_can_make():
    possible = claims(played("liar", "roll 2 3 4"))
    assert len(possible) == 40
    assert {6, 15, 64, 69, 163, 180, 220, 260, 300} <= possible
    assert not {5, 16, 63, 121, 161, 456} & possible


def test_four_five_six_is_nothing_special_in_liar():
    assert played("liar", "roll 4 5 6", "claim 70", "doubt").scores == (1, 0)


def test_once_the_mats_are_taken_they_come_from_the_other_party():
    match = played("liar", *CAUGHT_WITH_THREE, *WRONGLY_DOUBTED, players=3, mats=2)
    assert (match.scores, match.turn) == ((1, 1, 0), 1)
    for action in WRONGLY_DOUBTED:
        match.play(action)
    assert (match.scores, match.winners) == ((2, 0, 0), (1, 2))


def test_a_liar_who_takes_all_six_loses_then():
    assert played("liar", *CAUGHT_WITH_THREE * 6).winners == (1,)
