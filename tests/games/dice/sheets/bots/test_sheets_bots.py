import pytest

import truhla
from support.playing import arranged, bots_play, played
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.sheets.bots.good_ten import sums_to_come
from truhla.games.dice.sheets.bots.vabank import solver, threat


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
    assert choice(played("good-ten", f"roll {dice}"), "master") == f"box {box}"


@pytest.mark.parametrize(
    ("game", "places"),
    [
        ("high-house-number", "units units tens tens hundreds hundreds"),
        ("low-house-number", "hundreds hundreds tens tens units units"),
    ],
)
def test_where_a_first_digit_goes(game, places):
    chosen = [choice(played(game, f"roll {face}"), "master")[4:] for face in range(1, 7)]
    assert chosen == places.split()


def test_master_gambles_on_the_last_number_when_nothing_less_will_win():
    rival = ("roll 6", "box hundreds", "roll 1", "box tens", "roll 1", "box units")
    match = played("high-house-number", *rival, "roll 5", players=2, rounds=1)
    assert choice(match, "master") == "box tens"
    assert choice(played("high-house-number", "roll 5", rounds=1), "master") == "box hundreds"


def test_in_the_last_turn_of_yatzy_master_plays_for_what_it_takes_to_win():
    match = played("yatzy", players=2, preset="modern")
    sheets = ((0,) * 13, (0,) * 12 + (None,))
    last = match.state._replace(shared=sheets, round=13, done=(Hand(),))
    last = last._replace(turn=Hand((), (4, 4, 6, 6, 6), 2))
    assert choice(arranged(match, last._replace(scores=(25, 0))), "master") == "box chance"
    assert choice(arranged(match, last._replace(scores=(29, 0))), "master") == "keep 6 6 6"


@pytest.mark.parametrize("result", [0, 8, 20, 40, 60])
def test_the_curve_for_a_rival_in_vabank_is_near_the_exact_chance(result):
    beats = solver(lambda it: (it > result - 1e-9) / 2 + (it > result + 1e-9) / 2)
    exact = sum(beats(face, "+-*/") for face in range(1, 7)) / 6
    assert threat(result) == pytest.approx(exact, abs=0.03)


def test_master_divides_by_one_and_does_not_multiply_too_early():
    assert choice(played("vabank", "roll 5", "roll 1"), "master") == "pick /"
    match = played("vabank", "roll 2", "roll 3")
    assert choice(match, "easy") == "pick *" != choice(match, "master")


@pytest.mark.parametrize(
    ("game", "games"), [("yatzy", 4), ("marathon", 3), ("good-ten", 8), ("high-house-number", 8)]
)
def test_with_the_same_seeds_hard_outscores_easy(game, games):
    def total(level):
        return sum(
            bots_play(truhla.Match(game, 1, seed=it), [level]).scores[0] for it in range(games)
        )

    assert total("hard") > total("easy")


def test_hard_wins_more_chips_than_easy_in_vabank():
    matches = (truhla.Match("vabank", 2, seed=seed) for seed in range(40))
    easy, hard = zip(*(bots_play(match, ("easy", "hard")).scores for match in matches), strict=True)
    assert sum(hard) > sum(easy)
