from fractions import Fraction

import pytest

from support.playing import played, refusal

FIVE, HIGH, LOW = "4 * 2 + 6 - 4 / 2", "6 / 1 - 1 + 6 * 6", "1 / 1 + 1 - 6 * 6"


def game(*sums, players=2, **options):
    match = played("vabank", players=players, **options)
    for written in sums:
        first, *rest = written.split()
        match.play(f"roll {first}")
        for sign, face in zip(rest[::2], rest[1::2], strict=True):
            match.play(f"roll {face}")
            match.play(f"pick {sign}")
    return match


@pytest.mark.parametrize(
    ("written", "result"),
    [(FIVE, 5), (HIGH, 66), (LOW, -24), ("1 / 3 + 1 - 1 * 2", Fraction(2, 3))],
)
def test_a_sum_is_worked_exactly_from_left_to_right(written, result):
    assert game(written).state.done[0].result == result


def test_everyone_stakes_20_of_100():
    match = game(players=3)
    assert (match.scores, match.state.shared, match.dice_due) == ((80, 80, 80), 60, 1)


def test_the_first_sign_is_picked_after_the_second_die_and_each_only_once():
    assert played("vabank", "roll 4").dice_due == 1
    match = played("vabank", "roll 4", "roll 2", "pick *", "roll 6")
    assert match.legal() == ["pick +", "pick -", "pick /"]
    assert refusal(match, "pick *") == "Each sign is used only once"


def test_the_highest_takes_the_pot_and_there_is_a_round_for_each_player():
    match = game(LOW, FIVE)
    assert (match.scores, match.turn) == ((60, 100), 0)
    match = game(LOW, FIVE, FIVE, HIGH)
    assert (match.scores, match.winners) == ((60, 140), (1,))


def test_a_fraction_decides():
    assert game("4 * 2 + 6 - 3 / 2", FIVE).scores == (100, 60)


def test_a_tie_splits_the_pot_and_the_remainder_is_part_of_the_next():
    match = game(HIGH, HIGH, HIGH, LOW, players=4)
    assert (match.scores, match.state.shared) == ((86, 86, 86, 60), 82)


def test_a_short_seat_stakes_what_it_has_and_gets_a_full_share():
    match = game(LOW, HIGH, HIGH, LOW, chips=25)
    assert match.scores == (25, 25)


def test_a_seat_with_no_chips_is_skipped():
    match = game(LOW, HIGH, HIGH, players=3, chips=20)
    assert (match.scores, match.turn) == ((0, 10, 10), 1)


def test_it_ends_once_only_one_seat_has_chips_but_not_while_stakes_lie_in_the_pot():
    assert game(players=3, chips=20).actor is not None
    match = game(LOW, HIGH, LOW, players=3, chips=20)
    assert (match.scores, match.winners) == ((0, 60, 0), (1,))
