"""Dice games with a score sheet."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
