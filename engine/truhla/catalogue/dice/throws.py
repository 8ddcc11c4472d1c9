"""Dice games of pure throws."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
