import pytest

import truhla
from support.playing import played, random_steps, refusal

FIRST_YATZY = ("roll 4 4 4 4 4", "box yatzy")
NOTHING = "roll 1 2 2 4 6"
LOWER = ("three-of-a-kind", "four-of-a-kind", "full-house", "small-straight", "large-straight")


def upper_half(dice, ones=3):
    """Three of each face, among other dice that do not count."""
    for face, box in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1):
        count = ones if face == 1 else 3
        yield "roll " + " ".join(map(str, [face] * count + [face % 6 + 1] * (dice - count)))
        yield f"box {box}"


def boxes(match):
    return [action[4:] for action in match.legal() if action.startswith("box")]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("6 6 6 1 4", "sixes", 18),
        ("6 6 6 1 4", "three-of-a-kind", 23),
        ("6 6 6 1 4", "four-of-a-kind", 0),
        ("6 6 6 1 4", "twos", 0),
        ("6 6 6 1 4", "chance", 23),
        ("6 6 5 5 4", "three-of-a-kind", 0),
        ("4 4 4 4 6", "four-of-a-kind", 22),
        ("2 2 3 3 3", "full-house", 25),
        ("3 3 3 3 3", "full-house", 0),
        ("1 3 4 5 6", "small-straight", 30),
        ("2 3 3 4 5", "small-straight", 30),
        ("1 2 3 4 5", "small-straight", 30),
        ("1 2 3 5 6", "small-straight", 0),
        ("2 3 4 5 6", "large-straight", 40),
        ("1 3 4 5 6", "large-straight", 0),
        ("1 1 1 1 1", "yatzy", 50),
        ("1 1 1 1 2", "yatzy", 0),
    ],
)
def test_the_boxes_of_yatzy(dice, box, points):
    assert played("yatzy", f"roll {dice}", f"box {box}").scores == (points,)


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("2 2 5 5 5 6", "fives", 15),
        ("2 2 5 5 5 6", "pair", 10),
        ("2 2 5 5 5 6", "two-pairs", 14),
        ("2 2 5 5 5 6", "three-of-a-kind", 15),
        ("2 2 5 5 5 6", "four-of-a-kind", 0),
        ("2 2 5 5 5 6", "chance", 25),
        ("1 1 4 4 6 6", "two-pairs", 20),
        ("1 2 6 6 6 6", "two-pairs", 0),
        ("2 2 2 4 4 4", "three-of-a-kind", 12),
        ("3 3 3 3 3 6", "four-of-a-kind", 12),
        ("1 2 3 3 4 5", "small-road", 15),
        ("1 2 3 4 5 6", "small-road", 15),
        ("2 3 4 5 6 6", "small-road", 0),
        ("1 2 3 4 5 6", "large-road", 25),
        ("1 2 3 4 5 6", "pair", 0),
        ("2 2 2 2 2 2", "game", 50),
        ("2 2 2 2 2 3", "game", 0),
    ],
)
def test_the_boxes_of_marathon(dice, box, points):
    assert played("marathon", f"roll {dice}", f"box {box}").scores == (points,)


@pytest.mark.parametrize(("game", "dice", "total"), [("yatzy", 5, 98), ("marathon", 6, 88)])
def test_the_bonus_takes_63_and_is_paid_once(game, dice, total):
    assert played(game, *upper_half(dice, ones=2)).scores == (62,)
    assert played(game, *upper_half(dice)).scores == (total,)
    match = played(game, *upper_half(dice), "roll" + " 1" * dice, "box chance")
    assert match.scores == (total + dice,)


def test_by_the_book_a_die_set_aside_stays_aside():
    match = played("yatzy", "roll 1 2 3 6 6", "keep 6 6", "roll 2 2 5", "keep 2")
    assert match.dice_due == 2


@pytest.mark.parametrize("rules", [{"preset": "modern"}, {"free_holds": True}])
def test_with_free_holds_it_may_be_thrown_again(rules):
    match = played("yatzy", "roll 1 2 3 6 6", "keep 6 6", "roll 2 2 5", "keep 2", **rules)
    assert match.dice_due == 4


def test_marathon_s_holds_are_always_free():
    assert played("marathon", "roll 1 2 3 4 6 6", "keep 6 6", "roll 1 2 2 5", "keep").dice_due == 6


def test_after_the_third_throw_there_are_only_boxes_and_there_is_never_a_stop():
    match = played("yatzy", NOTHING, "keep", NOTHING)
    assert refusal(match, "stop") == "To end the turn, write the dice in a free box"
    assert refusal(match, "keep 1 2 2 4 6")
    match.play("keep")
    match.play(NOTHING)
    assert len(boxes(match)) == len(match.legal()) == 13


def test_a_box_is_filled_once_even_with_nothing():
    match = played("yatzy", NOTHING, "box yatzy", "roll 3 3 3 3 3")
    assert refusal(match, "box yatzy") == "That box is filled already"
    assert refusal(match, "box pair") == "The sheet has no such box"


@pytest.mark.parametrize(
    ("game", "options", "turns"),
    [("yatzy", {}, 13), ("yatzy", {"games": 2}, 26), ("marathon", {}, 14), ("good-ten", {}, 10)],
)
def test_how_long_it_lasts(game, options, turns):
    match = truhla.Match(game, 2, options=options, seed=1)
    list(random_steps(match))
    assert sum(action.startswith("box") for action in match.history) == 2 * turns


def test_each_sheet_has_its_own_bonus_and_the_totals_add_up():
    zeros = [action for box in (*LOWER, "yatzy") for action in (NOTHING, f"box {box}")]
    sheet = (*upper_half(5), *zeros, NOTHING, "box chance")
    match = played("yatzy", *sheet, *sheet, games=2)
    assert (match.scores, match.actor) == ((226,), None)


def test_without_the_house_rule_a_second_yatzy_is_just_dice():
    assert played("yatzy", *FIRST_YATZY, "roll 2 2 2 2 2", "box full-house").scores == (50,)


def test_an_extra_yatzy_earns_100_and_goes_in_its_own_upper_box():
    match = played("yatzy", *FIRST_YATZY, "roll 2 2 2 2 2", extra_yatzy=True)
    assert boxes(match) == ["twos"]
    assert "own upper box" in refusal(match, "box chance")
    match.play("box twos")
    assert match.scores == (160,)


@pytest.mark.parametrize(("box", "points"), list(zip(LOWER, (10, 10, 25, 30, 40), strict=True)))
def test_else_in_any_lower_box_at_full_value(box, points):
    match = played("yatzy", *FIRST_YATZY, NOTHING, "box twos", "roll 2 2 2 2 2", extra_yatzy=True)
    assert boxes(match) == sorted((*LOWER, "chance"))
    match.play(f"box {box}")
    assert match.scores == (154 + points,)


def test_else_as_nothing_in_an_upper_box():
    filled = [it for box in (*LOWER, "chance", "twos") for it in (NOTHING, f"box {box}")]
    match = played("yatzy", *FIRST_YATZY, *filled, "roll 2 2 2 2 2", "box sixes", extra_yatzy=True)
    assert match.scores == (169,)


def test_there_is_no_extra_after_yatzy_is_crossed_out():
    match = played(
        "yatzy", NOTHING, "box yatzy", "roll 2 2 2 2 2", "box full-house", extra_yatzy=True
    )
    assert match.scores == (0,)


def test_a_good_ten_s_example_makes_697():
    throws = (
        "1 2 2",
        "2 3 4",
        "5 5 5",
        "2 2 4",
        "2 4 4",
        "6 6 6",
        "1 1 3",
        "4 5 6",
        "4 6 6",
        "4 4 6",
    )
    turns = ((f"roll {dice}", f"box {box}") for box, dice in enumerate(throws, 1))
    match = played("good-ten", *(action for turn in turns for action in turn))
    assert (match.scores, match.actor) == ((697,), None)


def test_a_good_ten_has_one_throw_and_each_multiplier_once():
    match = played("good-ten", "roll 1 2 3", "box 10", "roll 4 5 6")
    assert match.legal() == [f"box {multiplier}" for multiplier in range(1, 10)]
