"""Keeping a player's answers to sums, under whichever of their ids they played."""

from functools import reduce
from hashlib import sha256

from truhla.app.storage.answers import ANSWERS, SIZES, Answer, Answers
from truhla.app.storage.store import Store
from truhla.sums.sum import Sum


def answers_of(store: Store, player: str) -> Answers:
    """With those of everyone who has been merged into the player."""
    each = (store.get(f"{ANSWERS}/{it}", Answers()) for it in store.roster.ids_of(player))
    return reduce(Answers.merged, each, Answers())


def note_answer(store: Store, player: str, occasion: str, asked: Sum, *, right: bool) -> None:
    """`occasion` says where the sum came up. A second answer there is not counted."""
    nth = max((it.nth for it in answers_of(store, player).latest), default=0) + 1
    question = sha256(f"{occasion} {asked.kind} {asked.terms}".encode()).hexdigest()[:10]
    size = next((it for it in SIZES if asked.size <= it), 0)
    key, new = f"{ANSWERS}/{player}", Answer(nth, question, asked.skill, size, right)
    store.put(key, store.get(key, Answers()).merged(Answers((new,))))
