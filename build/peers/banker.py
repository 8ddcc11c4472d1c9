"""Ones and Fives by the book, for two, against the rule of thumb "bank at 300"."""

from collections import Counter

import truhla
from truhla.games.dice.common.rules.holds import keep
from truhla.games.dice.daring.rules.ones_and_fives import OnesAndFives
from truhla.games.dice.daring.rules.setting_aside import State

ENOUGH = 300


def banker(game: OnesAndFives, state: State) -> str:
    """Keeps every die that scores, never completes, and stops on 300 or on enough to win."""
    if state.phase == "keep":
        return keep(game.scoring.all_that_score(state.throw))
    return "stop" if state.points >= min(ENOUGH, game.needs(state)) else "again"


def duel(games: int, level: str, seconds: float) -> Counter[str]:
    """How our bot fares. A game's number is its seed, and the bot begins the even ones."""
    game, results = OnesAndFives(2), Counter[str]()
    for number in range(games):
        match, ours = truhla.Match("ones-and-fives", 2, seed=number), number % 2
        while (actor := match.actor) is not None:
            if actor == truhla.CHANCE:
                match.throw()
            elif actor == ours:
                match.play(truhla.choose(match, level, seconds, seed=number + match.length))
            else:
                match.play(banker(game, match.state))
        winners = match.winners
        results["drawn" if len(winners) != 1 else "won" if ours in winners else "lost"] += 1
    return results
