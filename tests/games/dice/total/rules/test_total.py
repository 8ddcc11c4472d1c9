import truhla
from support.playing import played, refusal

TO_54 = ["roll 6 6 6"] * 3


def test_three_dice_are_thrown_up_to_sixty_and_one_past_it():
    assert played("damned-66", *TO_54, "roll 1 2 3").dice_due == 3
    assert played("damned-66", *TO_54, "roll 1 2 4").dice_due == 1


def test_over_66_throws_are_subtracted_and_under_it_added():
    match = played("damned-66", *TO_54, "roll 1 1 2", "roll 2 4 5", "roll 5", players=3)
    assert (match.state.total, match.dice_due) == (64, 1)
    match.play("roll 2")
    assert match.scores == (1, 0, 0)


def test_66_can_be_reached_from_above():
    assert played("damned-66", *TO_54, "roll 6 6 6", "roll 2", "roll 4").scores == (0, 1)


def test_66_with_three_dice_wins_and_seat_0_opens_the_next_round():
    match = played("damned-66", *TO_54, "roll 4 4 4", players=3)
    assert (match.scores, match.turn, match.dice_due, match.state.total) == ((1, 0, 0), 0, 3, 0)


def test_the_most_of_three_rounds_wins_and_ties_are_shared():
    fourth, fifth = [*TO_54, "roll 4 4 4"], [*TO_54, "roll 1 2 4", "roll 5"]
    assert played("damned-66", *fourth, *fourth, *fifth).winners == (1,)
    assert played("damned-66", *fourth, *fifth, rounds=2).winners == (0, 1)


def test_65_is_safe_and_66_costs_a_match():
    assert played("sixty-six", *TO_54, "roll 3 4 4").scores == (5, 5)
    assert played("sixty-six", *TO_54, "roll 4 4 4").scores == (5, 4)


def test_any_excess_costs_one_match_and_the_payer_starts_from_0():
    match = played("sixty-six", *TO_54, "roll 6 6 6")
    assert (match.scores, match.turn, match.state.total) == ((5, 4), 1, 0)


def test_the_most_matches_wins_when_a_seat_has_none():
    match = played("sixty-six", *["roll 6 6 6"] * 20, players=3)
    assert (match.scores, match.winners) == ((0, 5, 5), (1, 2))


def test_seat_0_names_7_to_29_and_throws_first():
    match = played("splash")
    assert (match.players, match.actor, len(match.legal())) == (3, 0, 23)
    assert refusal(match, "pick 6") == refusal(match, "pick 30") == "Name a number from 7 to 29"
    match.play("pick 7")
    assert (match.actor, match.turn, match.dice_due) == (truhla.CHANCE, 0, 1)


def test_who_passes_the_number_names_one_above_the_total_and_within_30_of_the_last():
    match = played("splash", "pick 20", "roll 6", "roll 6", "roll 5", "roll 4", players=4)
    assert (match.actor, len(match.legal())) == (3, 29)
    assert refusal(match, "pick 21") == refusal(match, "pick 51") == "Name a number from 22 to 50"


def test_the_total_runs_on_from_the_left_neighbour_and_skips_who_is_out():
    match = played("splash", "pick 7", "roll 3", "roll 4", "pick 20")
    assert (match.turn, match.state.total) == (2, 7)
    match.play("roll 1")
    match.play("roll 1")
    assert (match.turn, match.state.total) == (2, 9)


def test_the_last_to_go_out_names_nothing_and_the_one_left_wins():
    match = played("splash", "pick 7", "roll 3", "roll 4", "pick 8", "roll 1")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (2, 0, 1))
