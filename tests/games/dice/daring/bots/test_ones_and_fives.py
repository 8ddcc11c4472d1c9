import pytest

import truhla
from support.playing import arranged, played
from truhla.bots.bot import LEVELS, finish
from truhla.games.dice.daring.bots.turn_table import HORIZON, Aim, Odds, TurnTable
from truhla.games.dice.daring.rules.scoring import Scoring


def position(scores=(0, 0), options=None, **state):
    match = played("ones-and-fives", players=len(scores), **options or {})
    return arranged(match, match.state._replace(scores=scores, **{"phase": "decide", **state}))


def choice(match, level, nodes=1000):
    return truhla.choose(match, level, nodes=nodes, seed=1)


def test_the_table_gives_the_known_chances_of_scoring():
    odds = Odds(Scoring(100, 1000, 2000, 5000), exact=False)
    any_points = Aim(banked=lambda made: min(made, 1), lost=0, least=0, most=1)
    table = finish(TurnTable(odds, any_points, bank_after_six=True).work_out(0))
    chances = [round(100 * table.throwing(dice, 0), 1) for dice in range(1, 7)]
    assert chances == [33.3, 55.6, 72.2, 84.3, 92.3, 97.7]


def test_a_turn_of_plain_farkle_makes_the_published_optimum():
    """Busche and Neller, Optimal Play of the Farkle Dice Game (2017)."""

    class SixAlikeAreTwoTriples(Odds):
        def offer(self, throw):
            both = (0, 2 * self.scoring.three_alike(throw[0]) // 50)
            return (*super().offer(throw), *[both] * (throw.count(throw[0]) == 6))

    odds = SixAlikeAreTwoTriples(Scoring(100, 0, 0, 0), exact=False)
    points = Aim(banked=lambda made: 50 * made, lost=0, least=0, most=HORIZON)
    table = TurnTable(odds, points, bank_after_six=True)
    assert finish(table.work_out(0)).throwing(6, 0) == pytest.approx(446.57144, abs=1e-4)


def test_master_leaves_a_five_to_throw_more_dice():
    assert choice(played("ones-and-fives", "roll 1 2 2 3 3 5"), "master") == "keep 1"


def test_master_completes_when_it_has_little_to_lose():
    throw = {"phase": "keep", "throw": (2, 3, 3, 4, 5, 6)}
    assert choice(position(**throw), "master") == "complete"
    assert choice(position(**throw, points=2000), "master") == "keep 5"


def test_master_risks_more_when_a_rival_is_about_to_win():
    assert choice(position((5000, 5000), points=600, dice=3), "master") == "stop"
    assert choice(position((5000, 9800), points=600, dice=3), "master") == "again"
    assert choice(position((8000, 2000), points=600, dice=3), "master") == "stop"


@pytest.mark.parametrize("nodes", [0, 1000])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_the_ending_sensibly(level, nodes):
    assert choice(position((9900, 0), points=100, dice=5), level, nodes) == "stop"
    chasing = position((8000, 10_000), {"last_round": True}, closer=1, points=1500, dice=1)
    assert choice(chasing, level, nodes) == "again"
    exact = position((9950, 0), {"exact_finish": True}, phase="keep", throw=(1, 2, 2, 3, 3, 5))
    assert choice(exact, level, nodes) == "keep 5"


def test_a_cached_table_does_not_change_a_choice():
    match = position((0, 1234), phase="keep", throw=(2, 3, 3, 4, 5, 6))
    hurried = choice(match, "master", nodes=0)
    assert choice(match, "master") != hurried
    assert choice(match, "master", nodes=0) == hurried
