"""How one level of bot fares against another, random play or a peer, in seeded games."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from importlib import import_module
from random import Random

import truhla
from truhla.bots.bot import DEFAULT_SECONDS, LEVELS
from truhla.catalogue import find
from truhla.catalogue.entry import Entry

RANDOM = "random"
PEERS = {"banker": "ones-and-fives", "gnubg": "backgammon"}
"""Opponents in peers/, and the game that each plays, by its own rules and by the clock."""


def play(entry: Entry, number: int, asked: Namespace) -> str:
    """One game, with the fewest seats that make a contest. The level takes each seat in turn."""
    players = max(2, entry.players_for(asked.preset)[0])
    match, random = truhla.Match(entry.id, players, asked.preset, seed=number), Random(number)
    side = match.game.side(number % players)
    while (actor := match.actor) is not None:
        level = asked.level if (match.turn if actor < 0 else actor) in side else asked.against
        if actor == truhla.CHANCE:
            match.throw()
        elif level == RANDOM:
            match.play(random.choice(match.legal()))
        else:
            nodes = None if asked.seconds is not None else asked.nodes
            match.play(truhla.choose(match, level, asked.seconds, nodes, random.getrandbits(30)))
    if len(match.winners) in (0, players):
        return "drawn"
    return "won" if side[0] in match.winners else "lost"


def report(game: str, results: Counter[str]) -> None:
    tally = ", ".join(f"{results[it]} {it}" for it in ("won", "drawn", "lost"))
    print(f"{game:<20} {tally}", flush=True)


def main() -> None:
    parser = ArgumentParser(prog="python dev.py benchmark", description=__doc__)
    parser.add_argument("ids", nargs="+", metavar="GAME")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--against", choices=(RANDOM, *LEVELS, *PEERS), default=RANDOM)
    parser.add_argument("--preset", default="book")
    parser.add_argument("--games", type=int, default=20, help="of each (default: 20)")
    parser.add_argument("--nodes", type=int, default=1000, help="a move (default: 1000)")
    parser.add_argument("--seconds", type=float, help="a move, instead of nodes")
    asked = parser.parse_args()
    if asked.against in PEERS and asked.ids != [PEERS[asked.against]]:
        parser.error(f"{asked.against} plays only {PEERS[asked.against]}")
    try:
        if asked.against in PEERS:
            duel = import_module(f"peers.{asked.against}").duel
            report(asked.ids[0], duel(asked.games, asked.level, asked.seconds or DEFAULT_SECONDS))
            return
        for entry in [find(game) for game in asked.ids]:
            report(entry.id, Counter(play(entry, number, asked) for number in range(asked.games)))
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
