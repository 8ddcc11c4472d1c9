"""Dice games of drawing and crossing out."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
