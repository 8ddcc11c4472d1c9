"""One game's puzzle on one day."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import groupby

from truhla.app.session.seating import new_game
from truhla.app.storage.records import Participant, Ruleset, SavedGame
from truhla.app.today.days import read_day
from truhla.entry import Entry, load
from truhla.match import Match
from truhla.puzzles import Problems, Puzzle
from truhla.registry import catalog
from truhla.scenes.props import opponents
from truhla.text import Texts

_ = Texts(__name__)

RIVAL = "master"
_DATE = len("2027-01-31")


@dataclass(frozen=True)
class Daily:
    entry: Entry
    puzzle: Puzzle
    day: date

    @property
    def name(self) -> str:
        """In addresses and in storage."""
        return f"{self.day}-{self.entry.id}"

    @property
    def address(self) -> str:
        return f"#/puzzle/{self.name}"

    def start(self) -> Match:
        puzzle = self.puzzle
        if isinstance(puzzle, Problems):
            return Match(self.entry.id, 2, puzzle.preset, position=puzzle.on(self.day).position)
        return Match(self.entry.id, 1, puzzle.preset)

    def game(self, solver: Participant) -> SavedGame:
        """It is practice and has no id, so it is neither stored nor counted."""
        match, rules = self.start(), Ruleset(self.puzzle.preset, {})
        seated = (solver, Participant(level=RIVAL))[: match.players]
        game = new_game(self.entry.id, rules, seated, 0, 0, 0, position=match.start_position)
        return replace(game, id="", practice=True)

    def goal(self) -> str:
        if not isinstance(self.puzzle, Problems):
            return _("{name} gets the same dice. Who scores more?", name=opponents.name(RIVAL))
        match = self.start()
        for action in self.puzzle.on(self.day).line:
            match.play(action)
        return self.puzzle.goal(turns_of(match, 0))


def turns_of(match: Match, seat: int) -> int:
    actors = (match.step(it).actor for it in range(match.length))
    return sum(actor == seat for actor, _steps in groupby(actors))


@cache
def _offered() -> list[tuple[Entry, Puzzle]]:
    return [(it, load(it.puzzle_at)(it.package)) for it in catalog() if it.puzzle_at]


def puzzles_on(day: date) -> list[Daily]:
    return [Daily(entry, puzzle, day) for entry, puzzle in _offered()]


def day_in(name: str) -> date | None:
    return read_day(name[:_DATE])


def named(name: str) -> Daily | None:
    day = day_in(name)
    return next((it for it in puzzles_on(day) if it.name == name), None) if day else None
