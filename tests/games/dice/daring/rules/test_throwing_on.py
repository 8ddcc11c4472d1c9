import pytest

from support.playing import played, refusal


def throws(*faces):
    """One die after another, by choice."""
    return [action for face in faces for action in ("again", f"roll {face}")][1:]


def test_bad_three_banks_the_sum():
    match = played("bad-three", *throws(4, 6, 2, 5), "stop", players=2)
    assert (match.scores, match.turn) == ((17, 0), 1)


@pytest.mark.parametrize("faces", [(3,), (6, 6, 4, 3)])
def test_a_three_loses_only_the_turn(faces):
    match = played("bad-three", "roll 5", "stop", *throws(*faces))
    assert (match.scores, match.dice_due) == ((5,), 1)


def test_bad_three_lasts_five_rounds_and_the_highest_wins():
    match = played("bad-three", *["roll 2", "stop", "roll 4", "stop"] * 5, players=2)
    assert (match.scores, match.winners) == ((10, 20), (1,))


def test_the_only_choices_are_again_and_stop():
    match = played("quinze", "roll 1")
    assert match.legal() == ["again", "stop"]
    assert refusal(match, "keep 1") == "Either throw again or stop"


def test_exactly_15_ends_the_turn():
    assert played("quinze", *throws(6, 6, 3)).turn == 1


@pytest.mark.parametrize(
    ("first", "second", "scores"),
    [
        ([*throws(6, 4, 3), "stop"], [*throws(6, 6, 2), "stop"], (0, 1)),
        ([*throws(6, 4, 3), "stop"], [*throws(4, 4, 4, 1), "stop"], (1, 0)),
        ([*throws(6, 4, 3), "stop"], [*throws(5, 5, 3), "stop"], (1, 1)),
        (throws(6, 6, 4), ["roll 1", "stop"], (0, 1)),
        (throws(6, 6, 4), throws(6, 6, 6), (0, 0)),
    ],
)
def test_quinze_goes_to_the_nearest_and_then_to_fewer_throws(first, second, scores):
    assert played("quinze", *first, *second).scores == scores


def test_after_three_rounds_that_nobody_wins_everyone_does():
    assert played("quinze", *throws(6, 6, 6) * 6).winners == (0, 1)


def test_macao_has_three_throws_even_after_two_sixes():
    match = played("macao", "roll 6", "roll 6")
    assert (match.turn, match.dice_due) == (0, 1)


@pytest.mark.parametrize("third", [4, 5])
def test_macao_offers_no_fourth_throw_from_12_up(third):
    assert played("macao", "roll 4", "roll 4", f"roll {third}").turn == 1


@pytest.mark.parametrize(("fourth", "scores"), [(1, (1, 0)), (2, (1, 1)), (3, (0, 1)), (4, (1, 0))])
def test_macao_s_fourth_throw_is_the_last(fourth, scores):
    eleven, nine = ("roll 2", "roll 4", "roll 5", "stop"), ("roll 3", "roll 1", "roll 5")
    assert played("macao", *eleven, *nine, "again", f"roll {fourth}").scores == scores


def test_twenty_one_goes_round_with_three_dice_then_two_then_one():
    match, course = played("twenty-one"), []
    for action in (
        "roll 1 2 3",
        "roll 2 3 5",
        "again",
        "roll 1 1",
        "again",
        "roll 2 5",
        "again",
        "roll 6",
        "again",
        "roll 3",
    ):
        course.append((match.turn, match.dice_due))
        match.play(action)
    assert course == [
        (0, 3),
        (1, 3),
        (0, 0),
        (0, 2),
        (1, 0),
        (1, 2),
        (0, 0),
        (0, 1),
        (1, 0),
        (1, 1),
    ]
    assert (match.scores, match.turn, match.dice_due) == ((0, 1), 0, 3)


@pytest.mark.parametrize(
    ("second_pass", "scores"),
    [(["stop"], (1, 0)), (["again", "roll 1 2"], (1, 0)), (["again", "roll 2 2"], (0, 1))],
    ids=["stands", "has 21", "is out"],
)
def test_a_seat_that_is_done_is_not_asked_in_the_third_pass(second_pass, scores):
    match = played("twenty-one", "roll 6 6 6", "roll 1 1 1", *second_pass, "again", "roll 1 1")
    assert match.actor == 1
    match.play("stop")
    assert match.scores == scores


def test_twenty_one_has_three_rounds_of_three_passes():
    match = played("twenty-one", *["roll 6 6 6", "roll 6 6 5", "stop", "stop"] * 3)
    assert (match.scores, match.winners) == ((3, 0), (0,))


@pytest.mark.parametrize(
    ("dice", "worth"), [("2 3 6", 2), ("3 4 5", 6), ("5 5 5", 12), ("1 4 6", 0)]
)
def test_blind_eye_counts_a_three_as_2_and_a_five_as_4(dice, worth):
    match = played("blind-eye", f"roll {dice}")
    assert (match.state.turn.total, match.legal()) == (worth, ["again", "stop"])


def test_blind_eye_counts_only_the_last_of_three_throws():
    match = played("blind-eye", *throws("5 5 5", "3 5 5", "1 1 3"), "roll 1 2 5", "stop")
    assert match.scores == (0, 1)


def test_nothing_ties_with_nothing_in_blind_eye():
    assert played("blind-eye", *["roll 1 2 4", "stop"] * 2).scores == (1, 1)
