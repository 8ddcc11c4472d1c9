"""The painter's solid dice, in real throws of real games. Node runs its code, with no browser."""

import json
import subprocess
from pathlib import Path
from random import Random

import numpy as np
import pytest

from support.running import FULL
from support.seated import SIZES, Browser
from truhla.app.setup.house_rules import HouseRules
from truhla.games.dice.calling.scenes.cubes import sides
from truhla.registry import TILES

SOME = (
    "ludo",
    "backgammon",
    "yatzy",
    "ones-and-fives",
    "sevens",
    "plus-minus",
    "eyes",
    "chicago-1",
)
STEPS = 14
WORN = 0.13
"""The radius of a die's rounded edges, as a share of an edge."""


def throws_in(tile, size, seed):
    house = HouseRules.usual(tile)
    people = ("Eva", "Kuba", "Ivo", "Ája")[: max(2, house.seats[0])]
    browser = Browser.at_table(tile, *people, preset=house.rules.preset, size=size, seed=seed)
    random, arts = Random(seed), {}
    for _ in range(STEPS):
        before = browser.frame
        if browser.match.actor is None or before["alarm"] is not None:
            return
        arts |= before["arts"]
        browser.step(random.choice)
        frame = browser.frame
        if any("rolls" in key for it in frame["sprites"] for key in it.get("keys", ())):
            yield {"arts": arts | frame["arts"], "before": before["sprites"], "frame": frame}


@pytest.fixture(scope="module")
def rolls():
    """Every die that rolls, with the name of its game."""
    tiles = [it for it in TILES if TILES[it][0].table.has_bots] if FULL else SOME
    games = [(tile, it) for tile in tiles for n in (0, 4) for it in throws_in(tile, SIZES[n], n)]
    script, asked = Path(__file__).with_name("throws.mjs"), json.dumps([it for _, it in games])
    done = subprocess.run(["node", script], input=asked, capture_output=True, text=True, check=True)
    thrown = json.loads(done.stdout)
    assert {len(it) for it in thrown} >= {1, 2, 3, 5, 6}
    return [(tile, die) for (tile, _), dice in zip(games, thrown, strict=True) for die in dice]


def top(die):
    return 1 + int(np.argmax(np.array(die["out"])[:, 2]))


def gap(one, other):
    """Between two rounded cubes: their cores' nearest points, found by going to and fro."""

    def nearest(die, point):
        axes, half = np.array(die["out"][:3]), die["edge"] * (0.5 - WORN)
        return die["at"] + np.clip(axes @ (point - die["at"]), -half, half) @ axes

    there = np.array(other["at"])
    for _ in range(8):
        here = nearest(one, there)
        there = nearest(other, here)
    return np.linalg.norm(here - there) - WORN * (one["edge"] + other["edge"])


def test_every_die_settles_flat_on_the_engines_face_where_the_table_wants_it(rolls):
    for tile, die in rolls:
        last = die["last"]
        assert last["out"][die["face"] - 1] == pytest.approx([0, 0, 1], abs=1e-6), tile
        assert last["at"] == pytest.approx([*die["spot"], last["edge"] / 2], abs=1e-6), tile


def test_opposite_faces_make_seven_and_the_hand_is_that_of_the_dice_in_the_tower(rolls):
    for _, die in rolls:
        out = np.array([it["die"]["out"] for it in die["moments"]])
        assert np.allclose(out, -out[:, ::-1])
        # Seen from the front right corner, the front face is on the left.
        left, right = sides(die["face"], 0)
        assert np.allclose(np.linalg.det(out[:, [right - 1, left - 1, die["face"] - 1]]), 1)


def test_a_die_turns_smoothly_through_neighbouring_faces(rolls):
    for tile, die in rolls:
        poses = [*filter(None, [die["lay"]]), *(it["die"] for it in die["moments"]), die["last"]]
        tops = [top(it) for it in poses]
        assert len(set(tops)) >= 3, tile
        assert 7 not in np.add(tops[1:], tops[:-1]), tile
        out = np.array([it["out"] for it in poses])
        assert (out[1:] * out[:-1]).sum(axis=2).min() > np.cos(np.radians(35)), tile


def test_a_die_bounces_on_the_table_and_never_sinks_into_it(rolls):
    bounces = []
    for tile, die in rolls:
        clear = np.array(
            [
                it["at"][2] / it["edge"] - WORN - (0.5 - WORN) * np.abs(it["out"][:3])[:, 2].sum()
                for it in (moment["die"] for moment in die["moments"])
            ]
        )
        rising = np.diff(clear) > 1e-6
        assert clear.min() > -1e-6, tile
        bounces.append((rising[1:] & ~rising[:-1]).sum())
    assert min(bounces) >= 1  # one that is lobbed over the others
    assert np.median(bounces) >= 2


def test_no_die_passes_through_another(rolls):
    gaps = [
        (gap(moment["die"], other), tile)
        for tile, die in rolls
        for moment in die["moments"]
        for other in moment["others"]
        if np.linalg.norm(np.subtract(moment["die"]["at"], other["at"])) < 1.6 * other["edge"]
    ]
    assert len(gaps) > 1000
    assert sorted({tile for it, tile in gaps if it < 0}) == []
