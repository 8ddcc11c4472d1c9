"""Reading and writing players' diaries. Merged players have one between them."""

from dataclasses import replace
from functools import reduce

from truhla.app.storage.diary import DIARY, Diary, Page
from truhla.app.storage.records import SavedGame
from truhla.app.storage.store import Store


def _own(store: Store, tile: str, player: str) -> Diary:
    return store.get(f"{DIARY}/{tile}/{player}", Diary(player))


def diary_of(store: Store, tile: str, player: str) -> Diary:
    ids = (store.roster.main_id(player), *store.roster.ids_of(player))
    return reduce(Diary.merged, (_own(store, tile, it) for it in ids))


def hero_names(store: Store, saved: SavedGame) -> list[tuple[str, ...]]:
    """By place."""
    diaries = (diary_of(store, saved.tile, it.player) for it in saved.participants)
    return [tuple(" ".join(name.split()) for name in it.names) for it in diaries]


def rename(store: Store, tile: str, player: str, nth: int, name: str) -> None:
    own = _own(store, tile, store.roster.main_id(player))
    names = [*own.names, *[""] * (nth + 1 - len(own.names))]
    names[nth] = name
    store.put(f"{DIARY}/{tile}/{own.player}", replace(own, names=tuple(names)))


def write(store: Store, tile: str, player: str, page: Page) -> None:
    """Add the page after all the others, or put it in place of an earlier one for its game."""
    own = _own(store, tile, store.roster.main_id(player))
    nth = 1 + max((it.nth for it in diary_of(store, tile, player).pages), default=0)
    pages = (*(it for it in own.pages if it.game != page.game), replace(page, nth=nth))
    store.put(f"{DIARY}/{tile}/{own.player}", replace(own, pages=pages))
