"""Dice games of guessing and calling."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
