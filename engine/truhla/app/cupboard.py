"""The stored records, as Python sees them: read once at the start, and changed by key.

Finished games pile up for years, so the page does not send them at the start.
docs/storage.md lists the keys.
"""

from collections.abc import Mapping
from typing import TypeVar

from truhla.app.favourites import FAVOURITE, Favourite
from truhla.app.fields import Unreadable
from truhla.app.learnt import LEARNT, Learnt
from truhla.app.named_rules import NAMED, NamedRules
from truhla.app.night import NIGHT, Night
from truhla.app.players import PLAYER, Profile
from truhla.app.records import Best, Dismissed, Drawn, KeptGame, Party, Record, Ruleset, Settings
from truhla.app.tally import ABANDONED, OUTCOME, TALLY, Outcome, Tally
from truhla.catalogue import TILES

R = TypeVar("R", bound=Record)

PLAYING, REPLACED, FINISHED = "playing", "replaced", "finished"
BEST, DRAWN, ORIGINAL = "best", "drawn", "original"
ARCHIVE = "finish"
"""How the keys begin of what piles up for years, and so is not held here."""
MOST_REPLACED = 3
"""How many replaced games are kept, of each game and for each group."""
KINDS: dict[str, type[Record]] = {
    "settings": Settings,
    "party": Party,
    "rules": Ruleset,
    NAMED: NamedRules,
    BEST: Best,
    DRAWN: Drawn,
    LEARNT: Learnt,
    PLAYER: Profile,
    FAVOURITE: Favourite,
    NIGHT: Night,
    TALLY: Tally,
    OUTCOME: Outcome,
    ABANDONED: Outcome,
    PLAYING: KeptGame,
    REPLACED: KeptGame,
    FINISHED: KeptGame,
    ORIGINAL: KeptGame,
    "dismissed": Dismissed,
}


class Cupboard:
    def __init__(self, texts: dict[str, str]) -> None:
        self._records: dict[str, Record] = {}
        self._writes: dict[str, str | None] = {}
        self._marked: dict[str, Record | None] = {}
        self.damaged: dict[str, str] = {}
        """The texts that cannot be read. They stay in storage, and go into backups."""
        self.put_away: list[KeptGame] = []
        """Games that have left the shelves for good, and wait to be counted."""
        self.adopt(texts)

    def adopt(self, texts: Mapping[str, str | None]) -> None:
        """Take in what is in storage already. None is a record that has gone."""
        for key, text in texts.items():
            self._records.pop(key, None)
            self._marked.pop(key, None)
            self.damaged.pop(key, None)
            if text is not None:
                try:
                    self._records[key] = KINDS[key.partition("/")[0]].loads(text)
                except (Unreadable, KeyError):
                    self.damaged[key] = text

    def find(self, key: str) -> Record | None:
        return self._records.get(key)

    def get(self, key: str, default: R) -> R:
        record = self._records.get(key)
        return record if isinstance(record, type(default)) else default

    def every(self, kind: type[R]) -> list[R]:
        return list(self.keyed(kind).values())

    def keyed(self, kind: type[R]) -> dict[str, R]:
        return {key: it for key, it in self._records.items() if isinstance(it, kind)}

    def has(self, key: str) -> bool:
        return key in self._records

    def put(self, key: str, record: Record) -> None:
        self._marked.setdefault(key, self._records.get(key))
        if key in self.damaged:
            aside = f"damaged/{len(self.damaged)}/{key}"
            self._writes[aside] = self.damaged[aside] = self.damaged.pop(key)
        self._writes[key] = record.dumps()
        if not key.startswith(ARCHIVE):
            self._records[key] = record

    def remove(self, key: str) -> None:
        if record := self._records.pop(key, None):
            self._marked.setdefault(key, record)
            self._writes[key] = None

    def mark(self) -> None:
        self._marked = {}

    def roll_back(self) -> None:
        """Undo what was recorded since the mark, such as a game's end. The settings stay."""
        self._marked.pop("settings", None)
        for key, record in self._marked.items():
            if record:
                self.put(key, record)
            else:
                self._records.pop(key, None)
                self._writes[key] = None

    def take_writes(self) -> dict[str, str | None]:
        """What the page must store, all or nothing, before it shows anything. None deletes."""
        writes, self._writes = self._writes, {}
        return writes

    @property
    def settings(self) -> Settings:
        return self.get("settings", Settings())

    def games(self, shelf: str, tile: str | None = None) -> list[KeptGame]:
        """The games in progress, or the replaced ones, the latest first."""
        games = [
            game
            for key, game in self._records.items()
            if isinstance(game, KeptGame) and key.startswith(shelf)
            if game.tile in TILES and tile in (None, game.tile)
        ]
        return sorted(games, key=lambda game: -game.time)

    def keep(self, game: KeptGame) -> None:
        """Store a game as its group's own. One that it displaces can be brought back."""
        if not game.id:  # robots only show it
            return
        self.remove(f"{REPLACED}/{game.id}")
        for other in self.games(PLAYING, game.tile):
            if other.group == game.group and other.id != game.id:
                self._displace(other)
        # A finished game stays among those in progress until it is left, for a reload to find.
        self.put(f"{PLAYING}/{game.id}", game)
        if game.over and not game.practice:
            self.put(f"{FINISHED}/{game.id}", game)

    def clear_finished(self) -> None:
        for game in self.games(PLAYING):
            if game.over:
                self._displace(game)

    def _displace(self, game: KeptGame) -> None:
        self.remove(f"{PLAYING}/{game.id}")
        if game.over:
            self.put_away.append(game)
        else:
            self.put(f"{REPLACED}/{game.id}", game)
            same = [it for it in self.games(REPLACED, game.tile) if it.group == game.group]
            for old in same[MOST_REPLACED:]:
                self.remove(f"{REPLACED}/{old.id}")
                self.put_away.append(old)
