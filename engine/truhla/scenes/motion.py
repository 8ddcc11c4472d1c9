"""Sprites, which are art at a place, and the tracks that animate them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, Self, TypedDict, Unpack

from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point

Ease = Literal["smooth", "out", "in", "even"]


class Rest(TypedDict, total=False):
    """The properties that a sprite keeps when it is at rest."""

    at: Point
    scale: float
    turn: float
    alpha: float
    art: Art
    """Changes at the end of the step that names it."""


class Pose(Rest, total=False):
    """The properties that can be animated."""

    squash: float
    """The width, from 1 down to 0 for a card seen edge on."""


@dataclass(slots=True)
class Sprite:
    """A piece of art where it lies once all motion is over. Its id ties it to the scene before."""

    id: str
    art: Art
    at: Point
    scale: float = 1
    turn: float = 0
    alpha: float = 1
    layer: float = 0
    glow: bool = False
    when: str | None = None
    """Shown only while the target with this id is picked up or held."""
    unless: str | None = None
    """Hidden while the target with this id is."""
    shaken_by: str | None = None
    """The id of the target that throws with it. A finger on that target rattles it."""
    keys: list[dict[str, Any]] = field(default_factory=list)

    @property
    def box(self) -> Box:
        """What it covers on the table, were it not turned."""
        x, y, width, height = (value * self.scale for value in self.art.bounds)
        return Box(self.at.x + x, self.at.y + y, width, height)

    def starts(self, time: float = 0, **pose: Unpack[Pose]) -> Track:
        """Hold a pose until that time, then move on.

        What the pose leaves out is as in the scene before or, for a new sprite, as it will end.
        """
        self.keys = [{"t": 0, **pose}]
        return Track(self).until(time)

    def then(self, time: float) -> Track:
        """Its track so far, or a new one, resting until that time."""
        return Track(self).until(time) if self.keys else self.starts(time)

    def moves(self, time: float, ms: float, arc: float = 0, **pose: Unpack[Rest]) -> float:
        """From that time, go on to a new place of rest. Returns when it gets there."""
        track = self.then(time)
        for name, value in pose.items():
            setattr(self, name, value)
        return track.lands(ms, arc).time


@dataclass(slots=True)
class Track:
    """A sprite's animation, as steps in milliseconds.

    A moving sprite is drawn above resting ones.
    """

    sprite: Sprite

    @property
    def time(self) -> float:
        """When the last step ends."""
        return float(self.sprite.keys[-1]["t"])

    def to(self, ms: float, arc: float = 0, ease: Ease = "smooth", **pose: Unpack[Pose]) -> Self:
        """Move to a pose, rising by `arc` on the way. What it leaves out stays as it is."""
        self.sprite.keys.append({"t": self.time + ms, "arc": arc, "ease": ease, **pose})
        return self

    def lands(self, ms: float, arc: float = 0, ease: Ease = "smooth") -> Self:
        """Move to where the sprite was put."""
        it = self.sprite
        return self.to(
            ms,
            arc,
            ease,
            at=it.at,
            scale=it.scale,
            turn=it.turn,
            alpha=it.alpha,
            squash=1,
            art=it.art,
        )

    def rolls(self, ms: float, way: int) -> Self:
        """Tumble to where a die was put. The painter finds it a flight, which `way` seeds."""
        self.lands(ms).sprite.keys[-1]["rolls"] = way
        return self

    def rattles(self, ms: float, **pose: Unpack[Pose]) -> Self:
        """One swing of a cup. The painter leaves it out if a hand has just rattled the cup."""
        self.to(ms, **pose).sprite.keys[-1]["rattles"] = True
        return self

    def wait(self, ms: float) -> Self:
        if ms > 0:
            self.sprite.keys.append({"t": self.time + ms, "rests": True})
        return self

    def until(self, time: float) -> Self:
        return self.wait(time - self.time)
