"""Dice games of bluff."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
