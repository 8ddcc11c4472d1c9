"""What the arena is to play, and how each of its games follows from that."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from truhla.cli.arena.bot_process import BotProcess, Forfeit
from truhla.cli.arena.playing import Limit, Player, play_out, points, verdict
from truhla.match import Match


class Contest(NamedTuple):
    game: str
    preset: str
    players: tuple[str | Path, ...]
    """Each is a level, or a bot's file."""
    seed: int
    limit: Limit
    timeout: float
    prints: bool

    def seating(self, number: int) -> list[int]:
        """The players by seat. In each round of games every player has every seat once."""
        rounds, turned = divmod(number - 1, len(self.players))
        # It matters whom one follows, so the neighbours change from round to round.
        others = list(range(1, len(self.players)))
        Random(f"{self.seed} round {rounds}").shuffle(others)
        order = [0, *others]
        return order[turned:] + order[:turned]

    def match(self, number: int) -> Match:
        seed = Random(f"{self.seed} game {number}").getrandbits(52)
        return Match(self.game, len(self.players), self.preset, seed=seed)

    def processes(self) -> dict[int, BotProcess]:
        """For the players that are files. One file in two seats has two, which share nothing."""
        return {
            nth: BotProcess(it, self.timeout, prints=self.prints)
            for nth, it in enumerate(self.players)
            if isinstance(it, Path)
        }


class Result(NamedTuple):
    verdict: str
    points: float
    score: int
    forfeit: str
    """Why the player has forfeited the game, if it has."""


class Played(NamedTuple):
    number: int
    results: list[Result]
    """By player."""
    save: str


def play(contest: Contest, number: int, processes: dict[int, BotProcess]) -> Played:
    """A bot that forfeits resigns, which ends the game for all."""
    match, seating = contest.match(number), contest.seating(number)
    players: list[Player] = [processes.get(it) or str(contest.players[it]) for it in seating]
    forfeits: dict[int, str] = {}
    loading = None
    try:
        for loading, player in enumerate(players):
            if isinstance(player, BotProcess):
                player.begin(f"{contest.seed} game {number} seat {loading}")
        loading = None
        play_out(match, players, contest.limit)
    except Forfeit as forfeit:
        seat = (match.actor or 0) if loading is None else loading
        forfeits[seat] = str(forfeit)
        match.play(f"resign {seat}")
    results = [
        Result(verdict(match, it), points(match, it), match.scores[it], forfeits.get(it, ""))
        for it in map(seating.index, range(len(seating)))
    ]
    return Played(number, results, match.dumps())
