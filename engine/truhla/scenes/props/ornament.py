"""The folk flower that decorates the app and its boards."""

from truhla.scenes.geometry import ORIGIN
from truhla.scenes.palette import ACCENT, GOLD
from truhla.scenes.shapes import XY, Shape, circle, group, path

_PETAL = "M0-2.4C2.7-4.4 2.5-7.6 0-10-2.5-7.6-2.7-4.4 0-2.4Z"


def flower(at: XY, radius: float, straight: str = GOLD, slanted: str = ACCENT) -> Shape:
    petals = [group([path(_PETAL, slanted if i % 2 else straight)], turn=45 * i) for i in range(8)]
    return group([*petals, circle(ORIGIN, 1.5, slanted)], at, radius / 10)
