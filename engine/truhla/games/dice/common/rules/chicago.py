"""Chicago values, by which three games count their dice."""

from truhla.core.events import Faces


def chicago_value(face: int) -> int:
    return {1: 100, 6: 60}.get(face, face)


def chicago_total(faces: Faces) -> int:
    return sum(map(chicago_value, faces))
