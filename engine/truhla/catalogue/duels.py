"""Hunts and duels on the draughts board."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
