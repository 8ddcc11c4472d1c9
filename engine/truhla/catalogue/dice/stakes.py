"""Dice games for stakes."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
