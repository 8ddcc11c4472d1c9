"""What lets a review tell luck from play, in every game whose bot works a turn out."""

import pytest

import truhla
from support.playing import played, random_steps
from support.walking import positions
from truhla.bots.bot import Effort, finish
from truhla.bots.throws import falls
from truhla.core.chance import roll
from truhla.core.events import ignore
from truhla.games.dice.common.bots.turn_solver import TurnSolverBot

RECKONED = [
    it for it in truhla.catalog() if it.family == "dice" and issubclass(it.bot, TurnSolverBot)
]
every_game = pytest.mark.parametrize("entry", RECKONED, ids=lambda it: it.id)


def effort():
    return Effort("master", nodes=1, seed=1)


@every_game
def test_the_hint_is_weighed_best_and_is_the_outlook(entry):
    for players in {entry.players[0], entry.players[-1]}:
        for match in positions((entry.id, players, "book"), 4):
            if match.actor is None:
                continue
            adviser = entry.adviser(match.game)
            outlook = finish(adviser.outlook(match.state, effort()))
            assert all(0 <= it <= 1 for it in outlook)
            assert players == 1 or sum(outlook) == pytest.approx(1)
            if match.actor >= 0:
                view, legal = match.view(match.actor), match.legal()
                worths = dict(zip(legal, finish(adviser.weigh(view, legal, effort())), strict=True))
                hint = finish(adviser.hint(view, effort())).action
                assert worths[hint] == pytest.approx(max(worths.values()))
                assert worths[hint] == pytest.approx(outlook[match.actor])
                assert all(adviser.reason(view, it) for it in (legal[0], legal[-1]))


@every_game
def test_a_throw_is_neither_lucky_nor_unlucky_on_average(entry):
    """Exactly so within a turn. Where it ends the turn, the next seat's reckoning takes over."""
    match = truhla.Match(entry.id, 2, seed=4)
    game, adviser = match.game, entry.adviser(match.game)
    due = (it.state for it in random_steps(match) if it.actor == truhla.CHANCE and it.length > 1)
    state = min(due, key=lambda it: game.chance(it).dice)

    def chance(state):
        return finish(adviser.prospects(state, effort()))[0]

    throws = falls(game.chance(state).dice)
    mean = sum(it.chance * chance(game.play(state, roll(it.faces), ignore)) for it in throws)
    assert mean == pytest.approx(chance(state), abs=0.03)


def test_throwing_away_a_won_game_is_weighed_as_the_blunder_that_it_is():
    match = played("ones-and-fives", "roll 1 1 1 5 2 3", "keep 1 1 1 5", players=2, target=1000)
    adviser, view = match.entry.adviser(match.game), match.view(0)
    stop, again = finish(adviser.weigh(view, ["stop", "again"], effort()))
    assert stop == 1
    assert 5 / 9 < again < 0.8
    assert len(set(finish(adviser.weigh(view, ["stop", "again"], Effort("master", nodes=0))))) == 1


def test_alone_a_usual_result_is_a_half():
    match = played("yatzy", players=1, preset="modern")
    adviser = match.entry.adviser(match.game)
    assert finish(adviser.outlook(match.state, effort())) == pytest.approx([0.5], abs=0.001)
    full = match.state._replace(shared=((0,) * 13,), round=13, over=True)
    poor, fine = (adviser.ending(full._replace(scores=(it,)))[0] for it in (180, 310))
    assert poor < 0.2
    assert fine > 0.8
