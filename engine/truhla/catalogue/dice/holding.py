"""Dice games of holding and throwing again."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
