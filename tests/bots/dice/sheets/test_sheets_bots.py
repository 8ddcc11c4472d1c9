import pytest

import truhla
from playing import bots_play, played
from truhla.bots.dice.sheets.good_ten import sums_to_come


def choice(match, level):
    return truhla.choose(match, level, nodes=1000, seed=1)


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
@pytest.mark.parametrize(
    ("dice", "action"),
    [("2 3 4 5 6", "box large-straight"), ("1 3 6 6 6", "keep 6 6 6"), ("2 2 2 2 2", "box yatzy")],
)
def test_the_plain_openings_of_yatzy(level, dice, action):
    assert choice(played("yatzy", f"roll {dice}", preset="modern"), level) == action


def test_hard_writes_four_sixes_towards_the_bonus_and_easy_takes_the_most_points():
    match = played("yatzy", *["roll 2 6 6 6 6", "keep"] * 2, "roll 2 6 6 6 6")
    assert (choice(match, "hard"), choice(match, "easy")) == ("box sixes", "box three-of-a-kind")


def test_of_two_sums_to_come_the_better_placed_is_worth_more_than_the_average():
    assert [round(it, 2) for it in (*sums_to_come(1), *sums_to_come(2))] == [10.5, 9.29, 11.71]


@pytest.mark.parametrize(("dice", "box"), [("6 6 6", 10), ("1 1 1", 1), ("3 4 4", 6)])
def test_where_a_first_sum_goes(dice, box):
    assert choice(played("good-ten", f"roll {dice}"), "hard") == f"box {box}"


@pytest.mark.parametrize(
    ("game", "places"),
    [
        ("high-house-number", "units units tens tens hundreds hundreds"),
        ("low-house-number", "hundreds hundreds tens tens units units"),
    ],
)
def test_where_a_first_digit_goes(game, places):
    chosen = [choice(played(game, f"roll {face}"), "hard")[4:] for face in range(1, 7)]
    assert chosen == places.split()


def test_master_gambles_on_the_last_number_when_nothing_less_will_win():
    rival = ("roll 6", "box hundreds", "roll 1", "box tens", "roll 1", "box units")
    match = played("high-house-number", *rival, "roll 5", players=2, rounds=1)
    assert (choice(match, "hard"), choice(match, "master")) == ("box hundreds", "box tens")


def test_hard_divides_by_one_and_does_not_multiply_too_early():
    assert choice(played("vabank", "roll 5", "roll 1"), "hard") == "pick /"
    match = played("vabank", "roll 2", "roll 3")
    assert choice(match, "easy") == "pick *" != choice(match, "hard")


@pytest.mark.parametrize(
    ("game", "games"),
    [("yatzy", 4), ("marathon", 3), ("good-ten", 20), ("high-house-number", 20), ("vabank", 20)],
)
def test_hard_outscores_easy(game, games):
    matches = (truhla.Match(game, 2, seed=seed) for seed in range(games))
    easy, hard = zip(*(bots_play(match, ("easy", "hard")).scores for match in matches), strict=True)
    assert sum(hard) > sum(easy)
