"""Naming a face, which also throws the die."""

from typing import Any

from truhla.core.events import Rolled
from truhla.games.dice.calling.rules.guesses import Named
from truhla.games.dice.common.scenes.keys import face_keys
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.taps import THROW, Play


def offer_faces(scene: Scene, box: Box) -> None:
    face_keys(scene, box, {face: Play(f"pick {face}", THROW) for face in range(1, 7)})


def named_and_thrown(at: Moment[Any]) -> tuple[int, int]:
    """The face that was named last, and the last one thrown since. Either may be 0."""
    named = at.latest(Named)
    throws = [event.faces[0] for event in since(at, Named) if isinstance(event, Rolled)]
    return named.face if named else 0, throws[-1] if throws else 0
