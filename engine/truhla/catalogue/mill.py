"""Mill."""

from truhla.catalogue.entry import Entry

ENTRIES: tuple[Entry, ...] = ()
