"""How a game is listed. An entry loads its rules, table, bot and adviser on first use."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from truhla.text import translated_name

if TYPE_CHECKING:
    from truhla.bots.bot import Bot
    from truhla.coach.adviser import Adviser
    from truhla.core.game import Game
    from truhla.core.options import Option
    from truhla.scenes.study import Study
    from truhla.scenes.table import Table

USUAL_PLAYERS = 3
UNMEASURED_MINUTES, UNMEASURED_LUCK = 10, 50
RANDOM_BOT = "truhla.bots.bot:RandomBot"

Skill = Literal["add", "subtract", "multiply", "divide", "place"]
"""A kind of sum. `truhla.skills` has their order and their names."""


class Heading(NamedTuple):
    """A name under which the app lists several games."""

    id: str
    english: str
    module: str
    """The `__name__` of the `entries` module that defines it, whose catalogue translates it."""
    place: int = 1000
    """Headings are listed from the lowest place to the highest."""
    aliases: tuple[str, ...] = ()
    """Other words by which the search finds its games."""

    def name(self, language: str) -> str:
        return translated_name(self.module.rpartition(".")[0], "heading", self.english, language)


class Family(NamedTuple):
    """What the app knows of a family of games before it loads any of them."""

    name: str
    """What `entry.family` gives. All the dice families share one."""
    kind: Heading
    """The filter that shows its games."""
    shelf: Heading
    """The section of the catalogue and of the album that holds them."""
    has_bots: bool = True
    score_sheet_at: str = "truhla.score_sheets:rounds_pad"
    """The function that makes a game's sheet to print. Empty if none of its games has one."""


_NO_HEADING = Heading("", "", "")
_UNLISTED = Family("", _NO_HEADING, _NO_HEADING)


class Relative(NamedTuple):
    """A game's place among those that are much like it, which the catalogue shows together."""

    heading: Heading
    english: str
    """What sets it apart from the others, in a short line."""


@dataclass(frozen=True, slots=True)
class Tile:
    """How a game, or a preset that is known under its own name, is listed."""

    id: str
    english: str
    """Other languages have the name in the family's catalogues."""
    age: int = 6
    """The youngest age that can play it."""
    aliases: tuple[str, ...] = ()
    """Other names that the search knows."""
    preset: str | None = None
    best_known: int = 0
    """Its place, from 1, among the games that open the catalogue. Most have none."""
    book_name: str = ""
    """What the book calls it, if people call it something else."""
    relative: Relative | None = None
    pictured: bool = False
    """Whether it has pictures in place of words for a player who cannot read."""
    package: str = ""
    """The family's. The registry fills it in."""

    @property
    def minutes(self) -> int:
        """For the usual number of players."""
        return self.minutes_for(USUAL_PLAYERS)

    def minutes_for(self, players: int) -> int:
        """For so many players, or the nearest number that can play."""
        times = self.times or {players: UNMEASURED_MINUTES}
        return times[min(times, key=lambda it: abs(it - players))]

    @property
    def luck(self) -> int:
        """0 for pure thought, 1 for some of each, 2 for pure luck."""
        return (self.luck_share > 0) + (self.luck_share == 100)

    @property
    def times(self) -> dict[int, int]:
        """The measured minutes, for each number that can play. Empty until it is measured."""
        return self._measures()[1]

    @property
    def luck_share(self) -> int:
        """In per cent, as measured."""
        return self._measures()[0]

    def name(self, language: str) -> str:
        return translated_name(self.package, "tile", self.english, language)

    def difference(self, language: str) -> str:
        """What sets it apart from its relatives. Empty if it has none."""
        if not self.relative:
            return ""
        return translated_name(self.package, "difference", self.relative.english, language)

    def _measures(self) -> tuple[int, dict[int, int]]:
        module = _optional_module(f"{self.package}.measured")
        measures: dict[str, tuple[int, dict[int, int]]] = module.MEASURES if module else {}
        return measures.get(self.id, (UNMEASURED_LUCK, {}))


@dataclass(frozen=True, slots=True)
class Entry:
    """One game. Its classes are named as `package.module:Class`."""

    number: int
    tile: Tile
    rules_at: str
    table_at: str = ""
    """A game without a table can be played only through the API."""
    bot_at: str = RANDOM_BOT
    adviser_at: str = ""
    more_tiles: tuple[Tile, ...] = ()
    skills: tuple[Skill, ...] = ()
    """The kinds of sum that it practises."""
    in_book: bool = True
    """If not, its number only gives it a place in the order, and the catalogue does not show it."""
    study_at: str = ""
    """With one, positions can be set up by hand, and the review lists the moves."""
    puzzle_at: str = ""
    """A `Puzzle`, if it is to be among the day's."""
    listed_in: Family = _UNLISTED
    """The registry fills it in."""

    @property
    def family(self) -> str:
        return self.listed_in.name

    @property
    def kind(self) -> Heading:
        return self.listed_in.kind

    @property
    def shelf(self) -> Heading:
        return self.listed_in.shelf

    @property
    def package(self) -> str:
        """The family's, which holds its rules pages and catalogues."""
        return self.tile.package

    def family_module(self, name: str) -> ModuleType | None:
        """A module that a family may do without, such as `lessons`."""
        return _optional_module(f"{self.package}.{name}")

    @property
    def id(self) -> str:
        return self.tile.id

    @property
    def players(self) -> range:
        return self.players_for("book")

    @property
    def presets(self) -> tuple[str, ...]:
        return tuple(self.rules.presets)

    @property
    def options(self) -> dict[str, Option[Any]]:
        return self.rules.declared_options()

    def players_for(self, preset: str) -> range:
        return self.rules.seats_for(preset, self.rules.settle(preset))

    @property
    def rules(self) -> type[Game[Any]]:
        rules: type[Game[Any]] = load(self.rules_at)
        return rules

    @property
    def table(self) -> type[Table[Any, Any]]:
        if not self.table_at:
            raise ValueError(f"The entry of {self.id} names no table")
        table: type[Table[Any, Any]] = load(self.table_at)
        return table.for_rules(self.rules)

    @property
    def bot(self) -> type[Bot[Any, Any]]:
        bot: type[Bot[Any, Any]] = load(self.bot_at)
        return bot

    def adviser(self, game: Game[Any]) -> Adviser[Any, Any] | None:
        """What the coach knows of the game, if there is anything to know."""
        if not self.adviser_at:
            return None
        adviser: Adviser[Any, Any] = load(self.adviser_at)(game, self.bot(game))
        return adviser

    def study(self, game: Game[Any]) -> Study[Any, Any] | None:
        return load(self.study_at)(self.table(game)) if self.study_at else None


@cache
def _optional_module(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None


def load(place: str) -> Any:
    """What `package.module:name` names."""
    module, name = place.split(":")
    return getattr(import_module(module), name)
