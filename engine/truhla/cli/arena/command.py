"""Runs `truhla arena`: checks what is asked for, has it played, and prints the report."""

import sys
from argparse import Namespace
from contextlib import closing
from difflib import get_close_matches
from io import TextIOWrapper
from pathlib import Path

from truhla.bots.bot import LEVELS
from truhla.cli.arena import report
from truhla.cli.arena.bot_process import Forfeit
from truhla.cli.arena.contest import Contest, Played
from truhla.cli.arena.playing import RANDOM, USUAL_NODES, Limit
from truhla.cli.arena.progress import Progress
from truhla.cli.arena.workers import cores, play_all, starting_processes
from truhla.cli.errors import CommandError
from truhla.match import Match
from truhla.registry import catalog, tiles_of


def run_arena(given: Namespace) -> None:
    """After Ctrl+C it reports the games that were finished."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A reason may hold any letter.
    contest = _contest(given)
    _load_files(contest)
    games: list[Played] = []
    progress = Progress(given.games)
    try:
        progress.show(0)
        with closing(play_all(contest, given.games, given.jobs or cores())) as playing:
            for game in playing:
                games.append(game)
                progress.show(len(games))
    finally:
        progress.clear()
        if games:
            _print_report(contest, sorted(games), given)


def _contest(given: Namespace) -> Contest:
    players = tuple(map(_player, given.players))
    try:
        match = Match(given.game, len(players), given.preset)
    except ValueError as error:
        raise CommandError(f"{error}{_likely_games(given.game)}") from error
    if beyond := [it for it in given.links or () if it > given.games]:
        raise CommandError(f"there will be no game {beyond[0]} among {given.games}")
    limit = Limit(given.seconds) if given.seconds else Limit(nodes=given.nodes or USUAL_NODES)
    game, preset = match.entry.id, match.game.preset
    return Contest(game, preset, players, given.seed, limit, given.timeout, given.prints)


def _likely_games(name: str) -> str:
    ids = tiles_of(catalog())
    near = [] if name in ids else get_close_matches(name.lower(), ids, cutoff=0.5)
    return f". Did you mean {' or '.join(near)}?" if near else ""


def _player(name: str) -> str | Path:
    if name in (*LEVELS, RANDOM):
        return name
    if not Path(name).is_file():
        raise CommandError(f"{name} is neither a file nor a level: {', '.join((*LEVELS, RANDOM))}")
    return Path(name).resolve()


def _load_files(contest: Contest) -> None:
    """One that cannot even be loaded is named at once, and not after every game is forfeited."""
    for process in contest.processes().values():
        try:
            with starting_processes():
                process.start()
            process.begin("")
        except Forfeit as reason:
            raise CommandError(f"{process.file.name} cannot be loaded: it {reason}") from None
        finally:
            process.stop()


def _print_report(contest: Contest, games: list[Played], given: Namespace) -> None:
    played = f"{len(games):,}" + f" of {given.games:,}" * (len(games) < given.games)
    heading = f"{contest.game} ({contest.preset}), games: {played}, seed: {contest.seed}"
    levels = any(it in LEVELS for it in contest.players)
    print(heading + f", levels: {contest.limit}" * levels, end="\n\n")
    print(*report.standings(contest, games), *report.forfeits(contest, games), sep="\n")
    if given.links is None:
        shown = [report.most_telling(games)]
    else:
        shown = [it for it in games if not given.links or it.number in given.links]
    for game in shown:
        print(f"\n{report.described(contest, game, given.site)}")
    if given.links is None:
        print("\nThe link opens while `truhla serve` runs. --links N gives that of game N.")
