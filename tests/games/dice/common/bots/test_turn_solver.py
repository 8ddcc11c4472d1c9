import pytest

import truhla
from support.playing import played
from support.walking import positions
from truhla.bots.bot import LEVELS, Effort, finish
from truhla.games.dice.common.bots.turn_solver import SharedWork, TurnSolverBot, within_effort
from truhla.games.dice.common.bots.win_chances import chances_of_most_rounds
from truhla.match import think

RECKONED = [
    it for it in truhla.catalog() if it.family == "dice" and issubclass(it.bot, TurnSolverBot)
]


def test_shared_work_goes_on_from_where_it_was_dropped():
    done = []

    def work():
        for step in range(5):
            done.append(step)
            yield
        return "table"

    once = SharedWork(work())
    dropped = once.finished()
    next(dropped)
    dropped.close()
    assert finish(within_effort(Effort("master", nodes=0), once.finished())) is None
    assert (finish(once.finished()), done) == ("table", [0, 1, 2, 3, 4])


@pytest.mark.parametrize("entry", RECKONED, ids=lambda it: it.id)
def test_with_no_time_every_level_answers_without_a_pause(entry):
    for match in positions((entry.id, 2, "book"), 6):
        for level in LEVELS if match.actor is not None and match.actor >= 0 else ():
            with pytest.raises(StopIteration) as answer:
                next(think(match, Effort(level, seconds=0)))
            assert answer.value.value in match.legal()


def test_hard_slips_where_it_costs_little_but_does_not_blunder():
    def choices(match):
        return {truhla.choose(match, "hard", nodes=1, seed=seed) for seed in range(12)}

    twelve = ("roll 6", "again", "roll 6")
    assert choices(played("bad-three", *twelve, players=2)) == {"again", "stop"}
    rival = ("roll 6", "box hundreds", "roll 1", "box tens", "roll 1", "box units")
    assert choices(played("high-house-number", *rival, "roll 5", players=2, rounds=1)) == {
        "box tens"
    }


def test_a_lead_in_rounds_is_worth_what_tossing_coins_gives():
    assert chances_of_most_rounds((1, 0), 2) == pytest.approx([0.75, 0.25])
    assert chances_of_most_rounds((1, 0), 1) == pytest.approx([0.75, 0.25])
    assert chances_of_most_rounds((1, 0), 4)[0] == pytest.approx(11 / 16, abs=0.02)
    assert chances_of_most_rounds((5, 0), 4) == [1, 0]
