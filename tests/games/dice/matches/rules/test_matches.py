import pytest

from support.playing import arranged, played


def thrown(game, throws, **more):
    return played(game, *(f"roll {' '.join(throw)}" for throw in throws.split()), **more)


class TestGreedyHans:
    def test_an_empty_field_is_filled_and_a_full_one_emptied(self):
        assert thrown("greedy-hans", "45 36 45", players=3).scores == (3, 5, 3)

    def test_a_seven_always_costs_a_chip(self):
        assert thrown("greedy-hans", "34 16 25").scores == (2, 3)

    def test_a_seat_is_out_the_moment_it_puts_down_its_last_chip(self):
        match = thrown("greedy-hans", "34 11 11 12 12 11", players=3, chips=2)
        assert (match.scores, match.turn) == ((0, 2, 2), 1)

    def test_the_last_one_left_wins_everything(self):
        match = thrown("greedy-hans", "34 11 34 12 34 13 34")
        assert (match.scores, match.winners) == ((0, 8), (1,))


class TestLogsHome:
    def holding(self, *scores):
        match = played("logs-home", players=len(scores))
        return arranged(match, match.state._replace(scores=scores))

    @pytest.mark.parametrize(("players", "logs"), [(3, 9), (4, 7), (8, 3)])
    def test_twenty_eight_are_shared_out_evenly(self, players, logs):
        assert played("logs-home", players=players).scores == (logs,) * players

    @pytest.mark.parametrize(
        ("throw", "scores"),
        [
            ("126", (4, 8, 7, 8)),
            ("345", (7, 7, 7, 7)),
            ("226", (4, 9, 7, 7)),
            ("114", (5, 7, 7, 9)),
        ],
    )
    def test_sixes_go_home_twos_left_and_ones_right(self, throw, scores):
        assert thrown("logs-home", throw, players=4).scores == scores

    @pytest.mark.parametrize(("logs", "scores"), [(1, (0, 5, 5)), (2, (0, 6, 5))])
    def test_they_go_in_that_order_while_matches_last(self, logs, scores):
        match = self.holding(logs, 5, 5)
        match.play("roll 1 2 6")
        assert match.scores == scores

    def test_a_seat_with_none_waits_but_is_still_a_neighbour(self):
        match = self.holding(3, 0, 3)
        match.play("roll 3 4 5")
        assert match.turn == 2
        match.play("roll 1 4 5")
        match.play("roll 3 4 5")
        assert (match.scores, match.turn) == ((3, 1, 2), 1)

    def test_the_only_seat_that_holds_matches_loses(self):
        match = self.holding(1, 0, 3)
        match.play("roll 1 4 5")
        assert (match.scores, match.winners) == ((0, 0, 4), (0, 1))


class TestAllNines:
    def test_a_throw_takes_what_it_is_over_nine(self):
        assert thrown("all-nines", "45 46 56 66", players=4).scores == (0, 1, 2, 3)

    def test_seats_with_none_drop_out_and_the_next_still_playing_throws(self):
        match = thrown("all-nines", "66 11 66 56 11 11 66", players=3)
        assert (match.scores, match.turn) == ((6, 0, 3), 2)

    def test_the_same_throws_return_matches_and_the_first_with_none_wins(self):
        match = thrown("all-nines", "66 11 66 66 46 56 66", players=3)
        assert (match.scores, match.winners) == ((4, 0, 0), (2,))

    def test_a_seat_that_takes_all_nine_wins_at_once(self):
        assert thrown("all-nines", "11 66 " * 3).winners == (1,)


class TestMercenaries:
    NINE_TO_ONE = "1 2 3 " * 9 + "2 1 3 "

    def test_the_lowest_takes_a_chip_after_a_throw_off(self):
        match = thrown("mercenaries", "2 5 2 4 4", players=3)
        assert (match.scores, match.turn) == ((0, 0, 0), 0)
        assert thrown("mercenaries", "2 5 2 4 4 4 1", players=3).scores == (0, 0, 1)

    def test_seats_with_none_leave_and_the_highest_returns_one(self):
        match = thrown("mercenaries", self.NINE_TO_ONE + "6 6 5 2", players=3)
        assert (match.scores, match.turn) == ((8, 1, 0), 0)

    def test_the_last_one_left_loses(self):
        assert thrown("mercenaries", self.NINE_TO_ONE + "1 6", players=3).winners == (1, 2)

    def test_a_seat_that_takes_all_ten_loses_at_once(self):
        assert thrown("mercenaries", "1 2 " * 10).winners == (1,)

    def test_two_dice_are_added_in_a_throw_off_too(self):
        assert thrown("mercenaries", "16 34 15 22", dice=2).scores == (0, 1)


class TestCleaning:
    FIRST_HALF = "66 11 12 " * 9 + "66 12 11 "

    def test_the_lowest_sum_chalks_a_dot_after_a_throw_off(self):
        assert thrown("cleaning", "16 34 15 22").scores == (0, 1)

    def test_a_seat_that_chalked_none_is_out(self):
        assert thrown("cleaning", self.FIRST_HALF, players=3).turn == 1

    def test_whoever_wipes_the_last_dot_wins_whoever_wiped_the_rest(self):
        match = thrown("cleaning", self.FIRST_HALF + "66 11 " * 9 + "34 16 11 12", players=3)
        assert match.winners == (2,)

    def test_a_seat_may_wipe_more_than_it_chalked(self):
        assert thrown("cleaning", self.FIRST_HALF + "11 66 " * 10, players=3).winners == (2,)

    def test_a_seat_that_chalks_all_ten_wins_at_once(self):
        assert thrown("cleaning", "66 11 " * 10).winners == (1,)


class TestPyramid:
    def test_a_throw_clears_its_row_only_once(self):
        assert thrown("pyramid", "4 1 4 6").scores == (17, 14)

    def test_the_first_with_none_wins_at_once(self):
        match = thrown("pyramid", "1 1 2 2 3 3 4 4 5 5 6")
        assert (match.scores, match.winners) == ((0, 6), (0,))
