"""Dice games, in groups by what happens at the table."""

from dataclasses import replace

from truhla.catalogue.dice import (
    bluffing,
    calling,
    daring,
    drawing,
    holding,
    matches,
    sheets,
    stakes,
    throws,
    total,
)

_GROUPS = (sheets, daring, holding, bluffing, stakes, matches, total, drawing, calling, throws)
ENTRIES = tuple(
    replace(entry, group=group.__name__.rpartition(".")[2])
    for group in _GROUPS
    for entry in group.ENTRIES
)
