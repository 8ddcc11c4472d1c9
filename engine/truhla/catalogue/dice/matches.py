"""Dice games with matches on the table."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
