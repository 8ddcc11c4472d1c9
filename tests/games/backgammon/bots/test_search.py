from random import Random

import pytest

import truhla
from generate.bearoff import row
from support.playing import played
from support.tables_positions import standing, whole
from truhla.games.backgammon.bots import bearoff, search
from truhla.games.backgammon.rules.puff import Phase


@pytest.mark.parametrize(
    ("men", "throws_of_36"), [({6: 1}, 27), ({5: 1, 2: 1}, 19), ({3: 2}, 17), ({1: 4}, 6)]
)
def test_the_last_throw_succeeds_as_often_as_the_dice_allow(men, throws_of_36):
    chance = bearoff.chance_to_win(whole({1: 1}), whole(men))
    assert chance == pytest.approx(1 - throws_of_36 / 36, abs=0.001)


def test_fifteen_men_on_the_last_point_take_about_seven_throws():
    """Trice's rule: eight throws without a double are worth 57 pips, at 49 in six throws."""
    assert bearoff.mean_throws(whole({1: 15})) == pytest.approx(57 * 6 / 49, abs=0.01)


def test_the_table_is_what_its_script_makes():
    random = Random(1)
    for _ in range(20):
        points = random.choices(range(6), k=random.randint(1, 6))
        home = tuple(map(points.count, range(6)))
        start = bearoff.ROW.size * bearoff.row_of(home)
        assert bearoff._table()[start : start + bearoff.ROW.size] == row(home)


@pytest.mark.parametrize(
    ("men", "offer", "answer"),
    [({3: 2}, "again", "take"), ({5: 1, 2: 1}, "double", "take"), ({5: 1}, "double", "drop")],
)
def test_on_the_last_throw_any_favourite_doubles(men, offer, answer):
    state = {"phase": Phase.OFFER}
    match = standing("backgammon", men, {1: 1}, preset="modern", cube=True, state=state)
    assert truhla.choose(match, "master", nodes=5000) == offer
    match.play("double")
    assert truhla.choose(match, "master", nodes=5000) == answer


@pytest.mark.parametrize("nodes", [300, 800, 1500])
def test_what_it_remembers_does_not_change_its_choice(nodes):
    match = played("backgammon", "roll 3 4", preset="modern")
    search._searched.clear()
    fresh = truhla.choose(match, "master", nodes=nodes, seed=1)
    truhla.choose(match, "master", nodes=4000, seed=1)
    assert search._searched
    assert truhla.choose(match, "master", nodes=nodes, seed=1) == fresh
