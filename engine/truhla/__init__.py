"""Truhla: the rules, bots and drawn tables of a collection of family games."""

from truhla.core.game import CHANCE, TABLE
from truhla.core.refusal import IllegalAction
from truhla.match import Match, choose
from truhla.registry import catalog

__all__ = ["CHANCE", "TABLE", "IllegalAction", "Match", "catalog", "choose"]
