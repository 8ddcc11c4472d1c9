from itertools import product

import pytest

import truhla
from support.playing import arranged, played, random_steps, refusal
from truhla.games.dice.daring.rules.setting_aside import MOST_ROUNDS, Banked, WipedOut

BUST = "roll 2 2 3 3 4 6"
BANK_100 = ("roll 1 2 2 3 3 4", "keep 1", "stop")
BANK_1000 = ("roll 1 1 1 2 3 4", "keep 1 1 1", "stop")


def game(*actions, players=2, **options):
    return played("ones-and-fives", *actions, players=players, **options)


def worth(dice, **options):
    """What the dice make when they are set aside from a throw that has nothing else."""
    faces = dice.split()
    throw = [*faces, *[face for face in "234623" if face not in faces]][:6]
    return game(f"roll {' '.join(throw)}", f"keep {dice}", **options).state.points


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("1", 100),
        ("5", 50),
        ("1 1 5 5", 300),
        ("2 2 2", 200),
        ("5 5 5", 500),
        ("6 6 6", 600),
        ("1 1 1", 1000),
        ("1 1 1 1", 1100),
        ("5 5 5 5 5", 600),
        ("2 2 2 3 3 3", 500),
        ("2 2 4 4 6 6", 1000),
        ("1 1 3 3 5 5", 1000),
        ("1 2 3 4 5 6", 2000),
        ("2 2 2 2 2 2", 5000),
        ("1 1 1 1 1 1", 5000),
    ],
)
def test_what_dice_are_worth(dice, points):
    assert worth(dice) == points


@pytest.mark.parametrize(
    ("dice", "options", "points"),
    [
        ("4 4 4 4", {"doubling": True}, 800),
        ("1 1 1 1 1", {"doubling": True}, 4000),
        ("6 6 6 6 6 6", {"doubling": True}, 5000),
        ("1 1 1 1 1 1", {"doubling": True}, 8000),
        ("2 2 2 2 3 3", {"four_and_pair": True}, 1000),
        ("1 1 1 1 5 5", {"four_and_pair": True}, 1200),
        ("2 2 4 4 6 6", {"three_pairs": 750}, 750),
        ("1 2 3 4 5 6", {"straight": 1500}, 1500),
        ("3 3 3 3 3 3", {"six_alike": 3000}, 3000),
    ],
)
def test_house_rules_change_the_worths(dice, options, points):
    assert worth(dice, **options) == points


def test_a_group_worth_nothing_neither_scores_nor_can_be_completed():
    assert game("roll 2 2 4 4 6 6", three_pairs=0).turn == 1
    assert game("roll 1 2 3 4 6 6", straight=0).legal() == ["keep 1"]
    assert game("roll 2 2 2 2 2 3", six_alike=0).legal() == ["keep 2 2 2"]


def test_1080_of_all_throws_of_six_score_nothing():
    # That is 2.31%, the figure known for Farkle with three pairs.
    scoring = game().game.scoring
    throws = (tuple(sorted(throw)) for throw in product(range(1, 7), repeat=6))
    assert sum(not scoring.keeps(throw) for throw in throws) == 1080


def test_a_turn_adds_up_until_it_is_banked():
    match = game("roll 2 3 4 4 4 6", "keep 4 4 4", "again")
    assert match.dice_due == 3
    match.play("roll 3 5 6")
    match.play("keep 5")
    assert (match.legal(), match.scores) == (["again", "stop"], (0, 0))
    match.play("stop")
    assert (match.scores, match.turn, match.dice_due) == ((450, 0), 1, 6)


def test_a_bust_loses_the_turn_but_not_the_score():
    match = game(*BANK_100, BUST, "roll 1 1 1 2 3 4", "keep 1 1 1", "again", "roll 2 3 4")
    assert (match.scores, match.turn) == ((100, 0), 1)


def test_a_group_need_not_be_set_aside_whole():
    assert game("roll 1 1 1 2 3 4").legal() == ["keep 1", "keep 1 1", "keep 1 1 1"]


def test_a_group_comes_from_one_throw():
    match = game("roll 1 1 2 3 3 4", "keep 1 1", "again", "roll 1 2 3 4", "keep 1", "stop")
    assert match.scores == (300, 0)


def test_four_alike_and_a_pair_are_just_three_alike():
    assert game("roll 2 2 2 2 3 3").legal() == ["keep 2 2 2"]


def test_after_the_last_die_all_six_must_be_thrown():
    match = game("roll 1 1 1 2 3 4", "keep 1 1 1", "again", "roll 1 5 5", "keep 1 5 5")
    assert (match.actor, match.turn, match.dice_due) == (truhla.CHANCE, 0, 6)
    match.play(BUST)
    assert match.scores == (0, 0)


def test_bank_after_six_lifts_the_duty():
    straight = ("roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6")
    assert game(*straight, "stop", bank_after_six=True).scores == (2000, 0)
    assert game(*straight, "again", bank_after_six=True).dice_due == 6


@pytest.mark.parametrize(
    ("throw", "odd_die", "total"), [("1 2 3 3 5 6", 4, 2100), ("2 4 4 4 4 4", 4, 5100)]
)
def test_completing_sets_all_six_aside(throw, odd_die, total):
    match = game(f"roll {throw}", "complete")
    assert match.dice_due == 1
    match.play(f"roll {odd_die}")
    assert match.dice_due == 6
    for action in BANK_100:
        match.play(action)
    assert match.scores == (total, 0)


def test_a_failed_completion_loses_the_turn_even_on_a_one():
    match = game("roll 2 2 3 3 4 4", "keep 2 2 3 3 4 4", "roll 1 2 3 3 5 6", "complete", "roll 1")
    assert (match.scores, match.turn, match.dice_due) == ((0, 0), 1, 6)


def test_only_a_throw_of_all_six_can_be_completed():
    match = game("roll 1 2 2 3 3 4", "keep 1", "again", "roll 2 3 4 5 6")
    assert "one die short" in refusal(match, "complete")


def test_only_banking_reaches_the_target_and_it_ends_the_game_at_once():
    match = game(*BANK_1000[:2], target=1000)
    assert match.winners == ()
    match.play("stop")
    assert (match.actor, match.winners) == (None, (0,))


def test_in_the_last_round_each_other_seat_has_one_turn():
    match = game(BUST, *BANK_1000, BUST, players=3, target=1000, last_round=True)
    for action in ("roll 1 1 1 2 3 5", "keep 1 1 1 5", "stop"):
        match.play(action)
    assert (match.actor, match.winners) == (None, (0,))


def test_a_tie_after_the_last_round_is_shared():
    assert game(*BANK_1000, *BANK_1000, target=1000, last_round=True).winners == (0, 1)


def test_alone_the_turns_are_counted():
    match = game(BUST, BUST, *BANK_1000, players=1, target=1000, last_round=True)
    assert (match.winners, match.state.round) == ((0,), 3)


def test_under_the_minimum_the_seat_must_throw_on():
    match = game("roll 1 1 2 3 3 4", "keep 1 1", minimum=300)
    assert match.dice_due == 4
    for action in ("roll 1 2 3 4", "keep 1", "stop"):
        match.play(action)
    assert match.scores == (300, 0)


def test_the_opening_binds_only_until_a_seat_first_banks():
    match = game(*BANK_1000, BUST, *BANK_100, *BANK_100[:2], opening=500)
    assert (match.scores, match.turn, match.dice_due) == ((1100, 0), 1, 5)


def test_three_busts_in_a_row_wipe_out_the_score():
    match = game(*BANK_1000, BUST, BUST, *BANK_100, BUST, BUST, players=1, three_busts=True)
    assert match.scores == (1100,)
    match.play(BUST)
    assert match.scores == (0,)
    assert game(*BANK_1000, BUST, BUST, BUST, players=1).scores == (1000,)


def test_a_seat_that_was_wiped_out_need_not_open_again():
    match = game(*BANK_1000, BUST, BUST, BUST, *BANK_100, players=1, three_busts=True, opening=500)
    assert match.scores == (100,)


def test_a_turn_that_passes_an_exact_target_is_lost_like_a_bust():
    match = game(*BANK_1000, target=950, exact_finish=True, three_busts=True)
    assert (match.scores, match.turn, match.state.busts) == ((0, 0), 1, (1, 0))


def test_the_minimum_never_bars_an_exact_finish():
    match = game(*BANK_1000, BUST, *BANK_100, target=1100, exact_finish=True, minimum=350)
    assert match.winners == (0,)


def test_a_target_that_no_dice_can_hit_is_met_by_the_next_total_that_they_can():
    assert game(*BANK_1000, target=980, exact_finish=True).winners == (0,)


def test_the_standings_decide_a_game_that_nobody_can_finish():
    match = game()
    arranged(match, match.state._replace(round=MOST_ROUNDS, seat=1, scores=(50, 0))).play(BUST)
    assert match.winners == (0,)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("stop", "First set aside"),
        ("again", "First set aside"),
        ("keep", "First set aside"),
        ("keep 5", "of this throw"),
        ("keep 1 3", "A 3 scores only in a group"),
        ("keep 2 2", "A 2 scores only in a group"),
        ("keep 2 2 2 2", "fourth or fifth 2"),
        ("keep 2 2 2 1", "lowest to the highest"),
        ("keep ²", "1 to 6"),
        ("keep  1", "1 to 6"),
        ("dance", "not possible"),
    ],
)
def test_refusals(action, reason):
    assert reason in refusal(game("roll 1 2 2 2 2 3"), action)


def test_dice_are_set_aside_once_a_throw():
    assert "bank the points" in refusal(game("roll 1 2 2 3 3 5", "keep 1"), "keep 5")


@pytest.mark.parametrize("seed", range(16))
def test_games_end_and_scores_are_what_was_banked(seed):
    switches = ("exact_finish", "three_busts", "last_round", "bank_after_six")
    options = {name: bool(seed >> bit & 1) for bit, name in enumerate(switches)}
    options |= {"target": 1230, "minimum": 350, "opening": 500, "three_pairs": 725}
    match = truhla.Match("ones-and-fives", 3, options=options, seed=seed)
    assert all(step.legal() for step in random_steps(match, seed) if step.actor >= 0)
    totals = [0, 0, 0]
    for event in match.view(0).events:
        if isinstance(event, Banked):
            totals[event.seat] += event.points
        elif isinstance(event, WipedOut):
            totals[event.seat] = 0
    assert match.scores == tuple(totals)
    assert max(totals) >= 1230
