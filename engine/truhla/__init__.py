"""Truhla: the rules, bots and tables of a family's games cupboard."""

from truhla.catalogue import catalog
from truhla.core.game import CHANCE, TABLE
from truhla.core.refusal import IllegalAction
from truhla.match import Match, choose

__all__ = ["CHANCE", "TABLE", "IllegalAction", "Match", "catalog", "choose"]
