import pytest

from support.playing import played, refusal


def turn(units, hundreds, tens):
    return (
        f"roll {units}",
        "box units",
        f"roll {hundreds}",
        "box hundreds",
        f"roll {tens}",
        "box tens",
    )


@pytest.mark.parametrize("game", ["high-house-number", "low-house-number", "ramba-zamba"])
def test_three_throws_make_a_number(game):
    assert played(game, *turn(2, 5, 4)).scores == (542,)


def test_each_digit_is_placed_at_once_even_the_last():
    match = played("high-house-number", *turn(2, 5, 4)[:5])
    assert match.legal() == ["box tens"]
    assert refusal(match, "box units") == "That place has its digit already"


@pytest.mark.parametrize(
    ("game", "winner"), [("high-house-number", 0), ("ramba-zamba", 0), ("low-house-number", 1)]
)
def test_the_numbers_add_up_over_five_rounds(game, winner):
    match = played(game, *(*turn(6, 6, 6), *turn(1, 1, 1)) * 5, players=2)
    assert (match.scores, match.winners) == ((3330, 555), (winner,))


def test_only_the_third_throw_counts_its_underside():
    actions = ("roll 2", "box units", "roll 4", "box tens", "roll 1", "box hundreds")
    assert played("hidden-house-number", *actions).scores == (642,)
    assert played("hidden-house-number", *turn(1, 1, 5), *turn(1, 1, 6)).scores == (232,)
