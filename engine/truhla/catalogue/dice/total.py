"""Dice games with one running total."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
