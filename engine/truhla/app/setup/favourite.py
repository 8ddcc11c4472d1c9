"""The heart at set-up, which marks a game as a favourite."""

from truhla.app.storage.favourites import FAVOURITE, Favourite
from truhla.app.storage.store import Store
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node, do, el, icon
from truhla.text import Texts

_ = Texts(__name__)


def heart(store: Store, tile: str) -> Node:
    label = _("A favourite")
    return el(
        "button.round.heart",
        icon("heart"),
        aria_label=label,
        title=label,
        aria_pressed=_liked(store, tile),
        onClick=do("favourite"),
    )


def turn_heart(context: Context, tile: str) -> None:
    last = max((it.time for it in context.store.every(Favourite)), default=0)
    turned = Favourite(tile, not _liked(context.store, tile), max(context.now, last + 1))
    context.store.put(f"{FAVOURITE}/{tile}", turned)


def _liked(store: Store, tile: str) -> bool:
    return store.get(f"{FAVOURITE}/{tile}", Favourite(tile)).liked
