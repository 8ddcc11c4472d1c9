"""Measures each game's minutes and its share of luck by seeded play, for the catalogue.

With tiles' ids as arguments, it measures only those. The method is in docs/family.md.
"""

import sys
from importlib import import_module
from math import log2
from pathlib import Path
from statistics import median

from benchmark.playing import Allowance, play
from truhla import CHANCE, Match
from truhla.app.setup.house_rules import HouseRules
from truhla.cli.arena.playing import points
from truhla.registry import TILES

Measure = tuple[int, dict[int, int]]

_HEAD = '''"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = '''

ALLOWANCE = Allowance(nodes=200)

# In seconds.
THROW, SHUFFLE, FORCED, HAND_OVER = 3, 8, 1.5, 4
DOUBLING_WITH_LUCK, DOUBLING_WITHOUT = 1.5, 4
"""A choice takes a forced move's time, and this much more each time its options double."""
OF_A_TIMER = 0.5

TIMED_ACTIONS, TIMED_GAMES = 1200, range(5, 22)
"""Short games are played more often: until so many actions, within these numbers of games."""
CONTEST_ACTIONS, CONTEST_GAMES = 12_000, range(60, 601)


def seconds(match: Match) -> float:
    """How long people would take over the actions of this finished game."""
    game, table = match.game, match.entry.table(match.game)
    doubling = DOUBLING_WITH_LUCK if has_chance(match) else DOUBLING_WITHOUT
    total, timers, holder = 0.0, set(), None
    for index in range(match.length):
        before, actor = match.state_after(index), match.step(index).actor
        if timer := table.timer(game.view(before, None)):
            timers.add(timer)
        elif actor == CHANCE:
            total += THROW if match.step(index).action.startswith("roll") else SHUFFLE
        else:
            total += FORCED + doubling * log2(len(game.legal(before)))
            if table.has_hands and actor != holder:
                total, holder = total + HAND_OVER, actor
    return total + OF_A_TIMER * sum(it.seconds for it in timers)


def has_chance(match: Match) -> bool:
    """To guess what another seat has hidden takes luck too."""
    return match.step(match.length - 1).chances > 0 or match.game.has_secrets


def series(
    house: HouseRules, players: int, levels: tuple[str, str], actions: int, games: range
) -> list[Match]:
    """The nth game has the seed n, and the first level in seat n, counting round."""
    played: list[Match] = []
    while len(played) < games[-1] and (actions > 0 or len(played) < games[0]):
        seed, rules = len(played), house.rules
        played.append(match := Match(house.entry.id, players, rules.preset, rules.options, seed))
        play(match, seed % players, *levels, ALLOWANCE)
        actions -= match.length
    return played


def minutes(house: HouseRules, players: int) -> int:
    games = series(house, players, ("medium", "medium"), TIMED_ACTIONS, TIMED_GAMES)
    exact = median(map(seconds, games)) / 60
    return max(1, round(exact)) if exact < 10 else 5 * round(exact / 5)


def luck(house: HouseRules) -> int:
    """In per cent: how much of an even share of the wins a beginner keeps against experts."""
    table = house.entry.table
    if not table.has_bots:
        return 0  # charades, where nothing is thrown or dealt
    if not table.has_choices:
        return 100
    players = min(max(2, house.seats[0]), house.seats[-1])
    sample = series(house, players, ("easy", "easy"), 0, range(1, 2))[0]
    if not has_chance(sample):
        return 0
    games = series(house, players, ("easy", "hard"), CONTEST_ACTIONS, CONTEST_GAMES)
    won = sum(points(match, match.seed % players) for match in games)
    even = sum(len(match.game.side(match.seed % players)) / players for match in games)
    return min(90, 10 * max(1, round(10 * won / even)))


def measure(tile: str) -> Measure:
    usual = HouseRules.usual(tile)
    most = max(usual.entry.players_for(it)[-1] for it in usual.presets)
    houses = {n: usual.with_room_for(n) for n in range(1, most + 1)}
    return luck(usual), {n: minutes(house, n) for n, house in houses.items() if house}


def measured_module(package: str, fresh: dict[str, Measure]) -> str:
    """The source of a family's `measured.py`. Tiles that are not in `fresh` keep what they had."""
    tiles = [tile for entry, tile in TILES.values() if entry.package == package]
    measures = {it.id: (it.luck_share, it.times) for it in tiles if it.times} | fresh
    rows = "".join(f'    "{it.id}": {measures[it.id]},\n' for it in tiles if it.id in measures)
    return f"{_HEAD}{{\n{rows}}}\n"


def main(*tiles: str) -> None:
    if unknown := set(tiles) - set(TILES):
        sys.exit(f"No such game: {', '.join(sorted(unknown))}")
    fresh = {}
    for tile in tiles or TILES:
        fresh[tile] = measure(tile)
        print(tile, *fresh[tile], flush=True)
    for package in {TILES[it][0].package for it in fresh}:
        folder = Path(import_module(package).__path__[0])
        (folder / "measured.py").write_text(measured_module(package, fresh), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
