"""What the arena prints: each player's results, the forfeits, and links to games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import tile_of
from truhla.app.sharing.links import pack
from truhla.app.storage.ids import new_id
from truhla.app.storage.records import LONGEST_NAME, Participant, SavedGame
from truhla.bots.bot import LEVELS
from truhla.cli.arena.contest import Contest, Played
from truhla.cli.arena.intervals import mean, share
from truhla.match import Match

MOST_REASONS = 5
VERDICTS = ("won", "drawn", "lost")


def names_of(contest: Contest) -> list[str]:
    """Players that would be called alike are numbered."""
    names = [it.name if isinstance(it, Path) else it for it in contest.players]
    return [f"{it} ({nth})" if names.count(it) > 1 else it for nth, it in enumerate(names, 1)]


def standings(contest: Contest, games: Sequence[Played]) -> Iterator[str]:
    """A player alone has nobody to take points from, and is judged by its score."""
    alone = len(contest.players) == 1
    rows = [["player", *VERDICTS, "score" if alone else "points", "95% interval"]]
    for nth, name in enumerate(names_of(contest)):
        results = [it.results[nth] for it in games]
        counts = Counter(it.verdict for it in results)
        if alone:
            value, low, high = map("{:.1f}".format, mean([it.score for it in results]))
        else:
            value, low, high = map(
                "{:.1%}".format, share(sum(it.points for it in results), len(games))
            )
        rows.append([name, *(str(counts[it]) for it in VERDICTS), value, f"{low} to {high}"])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def forfeits(contest: Contest, games: Sequence[Played]) -> Iterator[str]:
    for nth, name in enumerate(names_of(contest)):
        reasons: dict[str, list[int]] = {}
        for game in games:
            if reason := game.results[nth].forfeit:
                reasons.setdefault(reason, []).append(game.number)
        if not reasons:
            continue
        yield f"\n{name} forfeits {sum(map(len, reasons.values()))} of the games:"
        for reason, (number, *more) in list(reasons.items())[:MOST_REASONS]:
            yield f"  game {number}{f' and {len(more)} more' if more else ''}: it {reason}"
        if len(reasons) > MOST_REASONS:
            yield "  and others, whose reasons --links gives"


def most_telling(games: Sequence[Played]) -> Played:
    """The first that was forfeited, or else the first that the first player lost."""
    return min(
        games,
        key=lambda game: (
            not any(it.forfeit for it in game.results),
            game.results[0].verdict != "lost",
        ),
    )


def described(contest: Contest, game: Played, site: str) -> str:
    """Who sat where and how it went, and the link."""
    names, seats = names_of(contest), []
    for nth in contest.seating(game.number):
        result = game.results[nth]
        seats.append(
            f"{names[nth]} {result.verdict}" + f" (it {result.forfeit})" * bool(result.forfeit)
        )
    return f"Game {game.number}: {', '.join(seats)}\n{_link(contest, game, site)}"


def _link(contest: Contest, game: Played, site: str) -> str:
    """It is practice, so that opening it changes nobody's records."""
    match, names = Match.loads(game.save), names_of(contest)
    if not match.entry.table_at:
        return "It has no link, as the game has no table in the app."
    seated = [
        Participant(level=str(player))
        if (player := contest.players[nth]) in LEVELS
        else Participant(names[nth][:LONGEST_NAME])
        for nth in contest.seating(game.number)
    ]
    direction = match.entry.table.direction
    by_place = tuple(seated[direction * place % len(seated)] for place in range(len(seated)))
    saved = SavedGame(
        new_id(), tile_of(match), by_place, 0, game.save, 0, over=True, time=0, practice=True
    )
    link = pack(SeatedMatch(saved))
    return f"{site.partition('#')[0]}#/shared/{link}" if link else "It is too long for a link."
