"""Positions of the backgammon family, written as `{place: men}` in each seat's own numbering."""

from support.playing import arranged, played
from truhla.games.backgammon.rules.board import MARKER, MEN, OFF, side


def whole(men):
    """Men that are not mentioned have been borne off."""
    missing = MEN - sum(count for place, count in men.items() if place != MARKER)
    return side({**men, OFF: men.get(OFF, 0) + missing})


def standing(game, white, black, *actions, preset="book", state=None, **options):
    """White is to throw in mid-game, and then the actions are played."""
    match = played(game, "roll 1 2", preset=preset, **options)
    position = match.game.start()._replace(
        sides=(whole(white), whole(black)), thrown=match.state.thrown, **(state or {})
    )
    arranged(match, position)
    for action in actions:
        match.play(action)
    return match


def men(match, seat):
    return {place: count for place, count in enumerate(match.state.sides[seat]) if count}
