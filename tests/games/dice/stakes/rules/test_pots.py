"""The games for a pot or a pool, and Plus-Minus."""

import pytest

import truhla
from support.playing import played, refusal


def rolls(throws):
    return [f"roll {' '.join(throw)}" for throw in throws.split()]


class TestLasVegas:
    def test_everyone_stakes_five_and_throws_two_dice_then_one(self):
        match = played("las-vegas")
        assert (match.scores, match.dice_due) == ((25, 25), 2)
        match.play("roll 3 5")
        assert (match.turn, match.dice_due) == (0, 1)

    def test_eight_times_four_beats_thirty_and_loses_to_thirty_three(self):
        assert played("las-vegas", *rolls("35 4 46 3"), rounds=1).scores == (35, 25)
        assert played("las-vegas", *rolls("35 4 56 3"), rounds=1).scores == (25, 35)

    def test_a_tie_splits_the_pot_and_the_remainder_joins_the_next(self):
        match = played("las-vegas", *rolls("35 4 44 4 11 1"), players=3, rounds=2)
        assert (match.scores, match.state.shared.pot) == ((27, 27, 20), 16)
        for action in rolls("11 1 11 1 66 6"):
            match.play(action)
        assert (match.scores, match.winners) == ((27, 27, 36), (2,))

    def test_a_seat_with_all_its_chips_in_the_pot_plays_on(self):
        match = played("las-vegas", *rolls("66 6 11 1 11 1 11 1 66 6"), players=3, chips=7)
        assert (match.scores, match.turn) == ((12, 0, 0), 2)
        match.play("roll 1 1")
        match.play("roll 1")
        assert (match.scores, match.state.order) == ((7, 4, 0), (0, 1))

    def test_it_ends_when_only_one_seat_has_chips(self):
        assert played("las-vegas", *rolls("11 1 66 6"), chips=5).winners == (1,)

    def test_it_lasts_five_rounds(self):
        assert played("las-vegas", *rolls("11 1 11 1 " * 5)).winners == (0, 1)


class TestEleven:
    @pytest.mark.parametrize(("throw", "left"), [("11", 145), ("46", 185), ("66", 170)])
    def test_less_pays_five_for_each_pip_and_twelve_matches_the_pot(self, throw, left):
        assert played("eleven", *rolls(throw)).scores == (left, 190)

    def test_eleven_takes_the_pot_and_everyone_antes_again(self):
        assert played("eleven", *rolls("11 56")).scores == (135, 245)

    def test_there_is_no_ante_for_a_new_round(self):
        assert played("eleven", *rolls("46 46 46")).scores == (180, 185)

    def test_the_ante_follows_even_the_last_throw(self):
        match = played("eleven", *rolls("46 56"), rounds=1)
        assert (match.scores, match.winners) == ((175, 205), (1,))

    def test_a_seat_with_no_chips_still_throws(self):
        match = played("eleven", *rolls("11 46"), chips=20)
        assert (match.scores, match.turn) == ((0, 5), 0)
        match.play("roll 5 6")
        assert match.scores == (25, 0)


class TestPlusMinus:
    def test_the_lower_pays_the_difference_and_the_neighbour_is_next(self):
        match = played("plus-minus", *rolls("5 2"), players=3)
        assert (match.scores, match.turn) == ((18, 12, 15), 1)
        for action in rolls("1 6 4 4"):
            match.play(action)
        assert (match.scores, match.turn) == ((18, 7, 20), 0)

    def test_a_seat_that_goes_out_pays_what_it_has_and_is_skipped(self):
        match = played("plus-minus", *rolls("6 1"), players=3, chips=3)
        assert (match.scores, match.turn) == ((6, 0, 3), 2)
        for action in rolls("2 1 1 2"):
            match.play(action)
        assert match.scores == (4, 0, 5)

    def test_the_last_one_left_wins(self):
        assert played("plus-minus", *rolls("1 6"), chips=5).winners == (1,)

    def test_it_ends_after_twenty_rounds_unless_there_is_no_limit(self):
        throws = rolls("2 1 " + "3 3 " * 39)
        assert played("plus-minus", *throws).winners == (0,)
        assert played("plus-minus", *throws, rounds=0).actor == truhla.CHANCE


class TestSultan:
    def test_seats_throw_in_turn_until_a_six_and_nobody_pays(self):
        match = played("sultan", *rolls("1 2 3 4 6"), players=3)
        assert (match.scores, match.actor) == ((21, 21, 21), 1)
        assert match.legal() == ["pick 1", "pick 2", "pick 3", "pick 4", "pick 5"]
        assert refusal(match, "pick 6") == "The sultan names a face from 1 to 5"
        match.play("pick 4")
        assert match.turn == 2

    def test_a_miss_pays_one_and_a_hit_earns_three_or_what_there_is(self):
        miss, hit = ["pick 4", "roll 2"], ["pick 4", "roll 4"]
        assert played("sultan", "roll 6", *miss * 4, *hit).scores == (21, 20)
        assert played("sultan", "roll 6", *miss, *hit, players=3).scores == (21, 20, 22)

    def test_a_six_pockets_the_treasury_and_play_goes_on_to_its_left(self):
        match = played("sultan", "roll 6", "pick 1", "roll 2", "pick 1", "roll 6", players=3)
        assert (match.scores, match.actor) == ((21, 20, 22), 2)
        match.play("pick 1")
        assert match.turn == 0

    def test_a_pass_ends_with_the_first_sultan_and_the_last_one_keeps_the_treasury(self):
        match = played("sultan", *rolls("1 6"), "pick 1", "roll 6", players=3, rounds=1)
        for action in ("pick 1", "roll 2", "pick 1", "roll 2"):
            match.play(action)
        assert (match.scores, match.winners) == ((20, 20, 23), (2,))

    def test_there_are_ten_passes_and_a_seat_with_no_matches_pays_nothing(self):
        match = played("sultan", "roll 6", *["pick 1", "roll 2"] * 10, fine=3)
        assert (match.scores, match.actor) == ((42, 0), None)


class TestTrueJustice:
    def test_all_who_tie_for_the_highest_sum_pay(self):
        assert played("true-justice", *rolls("4 6 5 5 5 5 3 3 3"), players=3).scores == (4, 4, 5)

    def test_the_first_with_none_wins(self):
        assert played("true-justice", *rolls("1 1 1 2 2 2 " * 5)).winners == (1,)

    def test_those_who_run_out_together_share_the_win(self):
        match = played("true-justice", *rolls("2 2 2 1 1 1 2 2 2 " * 5), players=3)
        assert match.winners == (0, 2)


class TestDoubles:
    @pytest.mark.parametrize(("players", "pool"), [(2, 25), (3, 38), (4, 50), (8, 50)])
    def test_the_pool_suits_the_table(self, players, pool):
        assert played("doubles", players=players).state.shared.pot == pool

    def test_a_double_takes_the_pips_of_both_dice_and_ends_the_turn(self):
        match = played("doubles", *rolls("25 44"))
        assert (match.scores, match.turn) == ((8, 0), 1)

    def test_three_misses_end_the_turn_and_five_rounds_the_game(self):
        assert played("doubles", *rolls("12 12")).turn == 0
        assert played("doubles", *rolls("12 12 12 11 " * 5)).winners == (1,)

    def test_an_empty_pool_ends_the_game(self):
        match = played("doubles", *rolls("66 66 33"))
        assert (match.scores, match.winners) == ((13, 12), (0,))


class TestDivision:
    @pytest.mark.parametrize(
        ("throws", "chips"), [("45 3", 1), ("45 4", 0), ("11 4", 0), ("56 1", 1)]
    )
    def test_a_die_that_divides_the_sum_takes_a_chip(self, throws, chips):
        assert played("division", *rolls(throws)).scores == (chips, 0)

    def test_the_tenth_chip_wins_at_once_and_the_pool_lasts(self):
        match = played("division", *rolls("33 2 " * 73), players=8)
        assert (match.scores, match.winners) == ((10, 9, 9, 9, 9, 9, 9, 9), (0,))
