"""Knife Fight positions."""

from support.playing import arranged, played
from truhla.games.track.rules.war import CASTLE, Soldier


def battle(own, enemy, die=0, men=24, heroes=False, **changes):
    """Seat 0 is to play in the first battle. A field of 0 is the castle."""
    match = played("knife-fight", men=men, heroes=heroes)
    armies, sides = match.state.reserves, (own, enemy)
    forces = tuple(
        Soldier(armies[side][index], side, field)
        for side, fields in enumerate(sides)
        for index, field in enumerate(fields)
    )
    reserves = tuple(army[len(fields) :] for army, fields in zip(armies, sides, strict=True))
    state = match.state._replace(forces=forces, reserves=reserves, mustering=False, die=die)
    return arranged(match, state._replace(**changes))


def fields(match):
    return tuple(
        sorted(it.field for it in match.state.force(side) if it.field != CASTLE) for side in (0, 1)
    )
