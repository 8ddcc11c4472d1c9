"""Cuts a throw's scene in two: the dice fall before the question, and count after the answer."""

from dataclasses import replace
from typing import Any

from truhla.scenes.art import Art, sketch
from truhla.scenes.props.dice import PIPS, die
from truhla.scenes.scene import Scene

_AT_REST = ("at", "scale", "turn", "alpha", "art")
_DICE = {die(face).key for face in PIPS}


def stop_at_landing(scene: Scene, thrown: Scene, *, moving: bool) -> None:
    """Turn the scene before a throw into what the throw's own shows as its dice come to rest.

    Until then that one gives nothing away: what is new is yet to appear, and what changes still
    has its old art.
    """
    before, scene.sprites, time = scene.sprites, {}, thrown.landed
    for key, sprite in thrown.sprites.items():
        old, keys = before.get(key), [it for it in sprite.keys if it["t"] <= time]
        if any(it["t"] and not it.get("rests") for it in keys):
            start = old or sprite
            scene.sprites[key] = replace(start, **_pose(keys), keys=keys if moving else [])
            scene.sprites[key].layer = sprite.layer
        elif old:
            set_aside = not sprite.keys and sprite.art.key == old.art.key and old.art.key in _DICE
            rest = sprite if set_aside else replace(old, **_pose(keys))
            scene.sprites[key] = replace(rest, art=_without_sums(rest.art, sprite.art))
    if moving:
        scene.clock, scene.sounds = time, [it for it in thrown.sounds if it[0] < time]


def start_at_landing(scene: Scene) -> None:
    """Leave out the part of a throw's scene that has been seen already."""
    time = scene.landed
    for sprite in scene.sprites.values():
        past = [it for it in sprite.keys if it["t"] <= time]
        later = [{**it, "t": it["t"] - time} for it in sprite.keys[len(past) :]]
        sprite.keys = [{"t": 0, **_pose(past)}, *later] if later else []
    scene.sounds = [(at - time, name) for at, name in scene.sounds if at >= time]
    scene.clock -= time


def _without_sums(old: Art, new: Art) -> Art:
    """The last throw's sum, left beside the new dice, would be taken for theirs."""
    if old.key == new.key:
        return old
    staying = list(new.shapes())
    shapes = (it for it in old.shapes() if " = " not in it.get("text", "") or it in staying)
    return sketch(old.bounds, shapes)


def _pose(keys: list[dict[str, Any]]) -> dict[str, Any]:
    """Where a track has got to after these steps."""
    return {name: it[name] for it in keys for name in _AT_REST if name in it}
