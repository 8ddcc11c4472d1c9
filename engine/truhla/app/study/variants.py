"""Naming a game's rules in a list that also has those of its relatives."""

from truhla.app.setup.house_rules import HouseRules
from truhla.text import language


def variant_name(tile: str, preset: str) -> str:
    house = HouseRules.usual(tile)
    name, presets = house.tile.name(language()), house.presets
    if not house.tile.relative:
        return presets[preset].name
    return f"{name} · {presets[preset].name}" if len(presets) > 1 else name
