"""A game's line in the catalogue, which loads its rules, table, bot and adviser on first use."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from truhla.games.measured import MEASURES

if TYPE_CHECKING:
    from truhla.bots.bot import Bot
    from truhla.coach.adviser import Adviser
    from truhla.core.game import Game
    from truhla.core.options import Option
    from truhla.scenes.table import Table

USUAL_PLAYERS = 3
UNMEASURED_MINUTES, UNMEASURED_LUCK = 10, 50


@dataclass(frozen=True, slots=True)
class Tile:
    """How a game, or a preset that is known under its own name, is listed."""

    id: str
    english: str
    czech: str
    age: int = 6
    """The youngest age that can play it."""
    aliases: tuple[str, ...] = ()
    """Other names that the search knows."""
    preset: str | None = None

    @property
    def minutes(self) -> int:
        """For the usual number of players, or the nearest that can play."""
        times = self.times or {USUAL_PLAYERS: UNMEASURED_MINUTES}
        return times[min(times, key=lambda players: abs(players - USUAL_PLAYERS))]

    @property
    def luck(self) -> int:
        """0 for pure thought, 1 for some of each, 2 for pure luck."""
        return (self.luck_share > 0) + (self.luck_share == 100)

    @property
    def times(self) -> dict[int, int]:
        """The measured minutes, for each number that can play."""
        return MEASURES.get(self.id, (0, {}))[1]

    @property
    def luck_share(self) -> int:
        """In per cent, as measured."""
        return MEASURES.get(self.id, (UNMEASURED_LUCK, {}))[0]

    def name(self, language: str) -> str:
        return self.czech if language == "cs" else self.english


@dataclass(frozen=True, slots=True)
class Entry:
    """The classes are named as `package.module:Class`."""

    number: int
    family: str
    tile: Tile
    rules_at: str
    table_at: str
    bot_at: str = "truhla.bots.bot:RandomBot"
    more_tiles: tuple[Tile, ...] = ()
    group: str = ""
    """Which of its family's shelves it stands on, where the family has several."""
    adviser_at: str = ""
    package: str = ""
    """The family's, with its lessons and rules pages. The registry fills it in."""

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
        rules: type[Game[Any]] = _load(self.rules_at)
        return rules

    @property
    def table(self) -> type[Table[Any, Any]]:
        table: type[Table[Any, Any]] = _load(self.table_at)
        return table

    @property
    def bot(self) -> type[Bot[Any, Any]]:
        bot: type[Bot[Any, Any]] = _load(self.bot_at)
        return bot

    def adviser(self, game: Game[Any]) -> Adviser[Any, Any] | None:
        """What the coach knows of the game, if there is anything to know."""
        if not self.adviser_at:
            return None
        adviser: Adviser[Any, Any] = _load(self.adviser_at)(game, self.bot(game))
        return adviser


def _load(place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(module), name)
