"""The turn tables, against trying every throw and choice through the rules themselves."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from support.playing import played
from truhla.bots.bot import finish
from truhla.core.chance import roll
from truhla.core.events import ignore
from truhla.games.dice.daring.bots.turn_table import Aim, TurnTable


@cache
def throws(dice):
    return Counter(roll(faces) for faces in product(range(1, 7), repeat=dice)).items()


def by_brute_force(game, enough):
    """The chance to bank that many points in the turn, a wipe-out counting as -1."""

    @cache
    def value(state):
        if state.seat:
            return -1 if not state.scores[0] else float(state.scores[0] > enough)
        if state.points > enough:  # so that a turn that is bound to go on comes round again
            return value(state._replace(points=enough))
        if state.phase != "throw":
            return max(value(game.play(state, it, ignore)) for it in game.legal(state))
        if state.points == enough and state.dice == 6:
            return bound(state)
        return mean(state, value)

    def mean(state, worth):
        cases = throws(state.dice)
        return sum(ways * worth(game.play(state, it, ignore)) for it, ways in cases) / 6**state.dice

    @cache
    def bound(state):
        """With enough, the seat stops as soon as it may, or else is back where it was."""

        def stops(after):
            if after.phase != "keep":
                return value(after)
            nexts = (game.play(after, it, ignore) for it in game.legal(after))
            return float(any(it.phase == "decide" for it in nexts))

        def repeats(after):
            return after.phase == "keep" and not stops(after)

        return mean(state, stops) / (1 - mean(state, repeats))

    return value


@pytest.mark.parametrize(
    ("name", "enough", "turn"),
    [
        ("ones-and-fives", 1000, {"points": 800, "dice": 3}),
        ("ones-and-fives", 1000, {"points": 900, "dice": 6}),
        ("thousand", 300, {"points": 170, "dice": 1, "lone_scores": 1}),
        ("thousand", 300, {"points": 230, "dice": 1, "lone_scores": 2}),
        ("thousand", 300, {"points": 270, "dice": 2}),
        ("thousand", 300, {"points": 230, "dice": 1, "lone_scores": 2, "second_try": True}),
    ],
)
def test_the_table_is_exact(name, enough, turn):
    match = played(name, players=2)
    game, state = match.game, match.state._replace(scores=(1, 0), **turn)
    bot, most = match.entry.bot(game), enough // game.scoring.five
    aim = Aim(lambda made: made >= most, lost=0, least=0, most=most, wiped_out=-1)
    table = finish(TurnTable(bot.odds(), aim, game.bank_after_six, bot.bonuses).work_out(0))
    for _ in range(state.lone_scores):
        table = table.after_lone_die
    assert bot.entry(table, state, "again") == pytest.approx(by_brute_force(game, enough)(state))
