"""The four games with a bank."""

import pytest

import truhla
from support.playing import arranged, played, refusal


def holding(game, *scores, **options):
    match = played(game, players=len(scores), **options)
    return arranged(match, match.state._replace(scores=scores))


def after(match, actions):
    for action in actions.split(", "):
        match.play(action)
    return match


class TestUnderTen:
    LOST = "stake 1, stake 1, roll 1 3 6"

    @pytest.mark.parametrize(("players", "chips"), [(3, 16), (5, 10), (8, 6)])
    def test_fifty_chips_are_shared_out_evenly(self, players, chips):
        assert played("under-ten", players=players).scores == (chips,) * players

    def test_the_others_stake_from_the_left_and_then_the_banker_throws(self):
        match = played("under-ten")
        assert [match.actor, after(match, "stake 3").actor] == [1, 2]
        assert (after(match, "stake 1").turn, match.dice_due) == (0, 3)

    def test_nine_is_paid_one_to_one_and_ten_is_taken(self):
        assert after(played("under-ten"), "stake 3, stake 1, roll 1 3 5").scores == (12, 19, 17)
        assert after(played("under-ten"), "stake 3, stake 1, roll 1 3 6").scores == (20, 13, 15)

    def test_a_stake_is_within_the_limit_and_the_purse(self):
        assert refusal(played("under-ten"), "stake 6") == "A stake is from 1 to 5"
        assert played("under-ten", max_stake=2).legal() == ["stake 1", "stake 2"]
        poor = holding("under-ten", 9, 1, 9)
        assert refusal(poor, "stake 2") == "Stake at least 1, and no more than you have"

    def test_each_seat_banks_five_throws_in_a_run(self):
        match = after(played("under-ten"), ", ".join([self.LOST] * 5))
        assert (match.scores, match.actor) == ((26, 11, 11), 2)
        assert after(match, ", ".join([self.LOST] * 10)).winners == (0, 1, 2)

    def test_the_fair_bank_moves_on_after_every_throw_and_goes_round_five_times(self):
        match = after(played("under-ten", preset="fair"), self.LOST)
        assert (match.scores, match.actor) == ((32, 29, 29), 2)
        assert after(match, ", ".join([self.LOST] * 14)).actor is None

    def test_a_broken_bank_pays_from_its_left_and_forfeits_the_rest(self):
        match = after(holding("under-ten", 6, 9, 9), "stake 5, stake 5, roll 1 1 1")
        assert match.scores == (0, 14, 10)
        assert (after(match, "stake 1").turn, match.dice_due) == (1, 3)

    def test_a_seat_with_no_chips_neither_bets_nor_banks(self):
        match = after(holding("under-ten", 9, 1, 9, preset="fair"), self.LOST)
        assert (match.actor, after(match, "stake 1").turn) == (0, 2)

    def test_it_ends_when_one_seat_has_everything(self):
        assert after(holding("under-ten", 9, 1, 1), self.LOST).winners == (0,)


class TestLuckySeven:
    @pytest.mark.parametrize(
        ("throws", "scores"),
        [
            (["1 1", "1 3", "1 5", "4 5", "5 6"], (30, 31, 29)),
            (["1 2", "1 4", "2 6", "4 6", "6 6"], (32, 29, 29)),
            (["3 4"], (31, 27, 32)),
        ],
    )
    def test_the_column_thrown_loses_the_other_doubles_and_a_seven_trebles(self, throws, scores):
        bets = "stake 2 on 8, stake 1 on 4, stop, stake 1 on 7, stop"
        for throw in throws:
            match = after(played("lucky-seven"), f"{bets}, roll {throw}")
            assert match.scores == scores

    def test_five_chips_in_all_end_the_betting(self):
        match = after(played("lucky-seven"), "stake 3 on 2")
        assert refusal(match, "stake 3 on 5").endswith("at most 2 more")
        assert after(match, "stake 2 on 5").actor == 2

    def test_a_seat_must_bet_something(self):
        assert refusal(played("lucky-seven"), "stop") == "Put at least one chip on a number"

    def test_the_bank_collects_before_it_pays(self):
        match = after(holding("lucky-seven", 1, 9, 9), "stake 5 on 3, stake 2 on 2, stop, roll 1 1")
        assert match.scores == (0, 12, 7)

    def test_each_seat_banks_three_throws(self):
        throw = "stake 1 on 7, stop, stake 1 on 7, stop, roll 1 1"
        match = after(played("lucky-seven"), ", ".join([throw] * 3))
        assert (match.scores, match.actor) == ((36, 27, 27), 2)
        assert after(match, ", ".join([throw] * 6)).actor is None


class TestCraps:
    def test_the_banker_names_a_number_then_a_stake_that_all_put_in(self):
        match = played("craps", players=3)
        assert refusal(match, "stake 3") == "Name a number from 2 to 12 first"
        assert refusal(after(match, "pick 8"), "pick 8") == "A stake must be chosen first"
        assert (after(match, "stake 3").scores, match.dice_due) == ((27, 27, 27), 2)

    @pytest.mark.parametrize(
        ("throws", "scores"),
        [
            ("roll 1 3", (36, 27, 27)),
            ("roll 3 5, roll 3 4, roll 4 4", (36, 27, 27)),
            ("roll 3 5, roll 2 2", (27, 31, 31)),
        ],
    )
    def test_the_named_number_wins_at_once_and_loses_later(self, throws, scores):
        assert after(played("craps", players=3), f"pick 4, stake 3, {throws}").scores == scores

    def test_the_remainder_is_part_of_the_next_pot(self):
        lost, won = "pick 4, stake 3, roll 3 5, roll 2 2", "pick 4, stake 1, roll 2 2"
        assert after(played("craps", players=3), f"{lost}, {won}").scores == (30, 30, 30)

    def test_a_short_stake_gets_a_full_share_and_no_stake_gets_none(self):
        match = after(holding("craps", 9, 2, 0, 9), "pick 4, stake 5, roll 3 5, roll 2 2")
        assert match.scores == (4, 6, 0, 10)

    @pytest.mark.parametrize(
        ("throws", "chips"),
        [
            ("roll 3 4", 32),
            ("roll 5 6", 32),
            ("roll 1 1", 28),
            ("roll 1 2", 28),
            ("roll 6 6", 28),
            ("roll 2 2, roll 5 6, roll 6 6, roll 1 3", 32),
            ("roll 2 2, roll 3 4", 28),
        ],
    )
    def test_classic(self, throws, chips):
        match = after(played("craps", preset="classic"), f"stake 2, {throws}")
        assert match.scores == (chips, 60 - chips)

    def test_each_seat_banks_three_games(self):
        three = ", ".join(["pick 2, stake 1, roll 1 1"] * 3)
        match = after(played("craps"), three)
        assert (match.actor, after(match, three).actor) == (1, None)

    def test_the_end_is_not_tested_while_the_stakes_lie_in_the_pot(self):
        match = after(holding("craps", 9, 2), "pick 4, stake 5")
        assert match.actor == truhla.CHANCE
        assert after(match, "roll 2 2").winners == (0,)


class TestUnderOrOverNine:
    NINE = "roll 2, roll 3, roll 4"

    @pytest.mark.parametrize(
        ("side", "last", "scores"),
        [("over", 5, (34, 28, 28)), ("over", 3, (26, 32, 32)), ("under", 3, (34, 28, 28))],
    )
    def test_the_seat_bets_each_of_the_others(self, side, last, scores):
        actions = f"stake 2, pick {side}, roll 2, roll 3, roll {last}"
        match = after(played("under-or-over-nine", players=3), actions)
        assert (match.scores, match.actor) == (scores, 1)

    def test_the_stake_comes_before_the_side(self):
        match = played("under-or-over-nine")
        assert refusal(match, "pick over") == "A stake must be chosen first"
        assert refusal(after(match, "stake 1"), "stake 1") == "Choose under or over nine"

    def test_each_nine_doubles_the_stake_past_the_limit_and_is_thrown_again(self):
        actions = f"stake 5, pick over, {self.NINE}, {self.NINE}, roll 6, roll 6, roll 6"
        assert after(played("under-or-over-nine"), actions).scores == (50, 10)

    def test_a_seat_wins_no_more_than_it_holds_and_the_bank_pays_while_it_can(self):
        match = holding("under-or-over-nine", 6, 2, 9, 9)
        assert after(match, "stake 5, pick over, roll 1, roll 1, roll 1").scores == (0, 4, 13, 9)

    def test_it_lasts_three_rounds(self):
        turn = "stake 1, pick under, roll 1, roll 1, roll 1"
        assert after(played("under-or-over-nine"), ", ".join([turn] * 6)).winners == (0, 1)
