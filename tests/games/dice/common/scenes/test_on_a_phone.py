"""What a full table on a phone must still offer."""

import pytest

from support.seated import SIZES, Browser
from truhla.games.dice.common.scenes.outdoors import chequers
from truhla.scenes.geometry import Box
from truhla.scenes.shapes import outline

NAMES = ("Eva", "Kuba", "Ivo", "Ája", "Děda", "Maxmilián Veliký", "Anežka", "Ota")


def scene_of(game, *actions):
    return Browser.at_table(game, *NAMES, actions=actions, size=SIZES[1]).screen.scene


@pytest.mark.parametrize("size", [SIZES[1], SIZES[3]], ids=["upright", "sideways"])
@pytest.mark.parametrize(
    ("game", "key", "keys"),
    [("lucky-seven", "field-", 11), ("liar", "claim-", 40), ("killroy", "call-", 9)],
)
def test_every_key_is_a_finger_wide_and_high(game, key, keys, size):
    browser, boxes = Browser.at_table(game, *NAMES, size=size), []
    for _ in range(5):
        scene = browser.settle().screen.scene
        if boxes := [it.box for name, it in scene.targets.items() if name.startswith(key)]:
            break
        browser.step(lambda targets: targets[0])
    assert len(boxes) == keys
    assert min(min(it.width, it.height) for it in boxes) * size[0] / scene.box.width >= 43.99


def test_a_long_name_takes_two_lines_on_a_small_sheet():
    shapes = scene_of("betty").sprites["labels-5"].art.shapes()
    assert next(it for it in shapes if it.get("text", "").startswith("Max"))["lines"] == 2


@pytest.mark.parametrize("held", [False, True])
def test_marathons_six_dice_lie_a_finger_apart(held):
    browser = Browser.at_table("marathon", *NAMES, size=SIZES[1])
    browser.tap("cup")
    dice = [it for it in browser.settle().screen.scene.targets if it.startswith("die-")]
    for it in dice if held else ():
        browser.tap(it)
    across = sorted(browser.screen.scene.targets[it].box.centre.x for it in dice)
    assert len(across) == 6
    assert min(across[nth + 1] - across[nth] for nth in range(5)) >= 43.99


def test_a_lane_of_the_race_is_given_the_whole_name():
    shapes = scene_of("eyes").sprites["lane-5"].art.shapes()
    name = next(it for it in shapes if it.get("text") == "Maxmilián Veliký")
    assert name["fit"] > 110


def test_a_flag_of_three_squares_across_is_chequered_and_not_striped():
    _ground, *black = chequers(Box(0, 0, 3, 3), 3, 3)
    squares = [Box(x, y, 1, 1) for x, y in ((1, 0), (0, 1), (2, 1), (1, 2))]
    assert [it["d"] for it in black] == [outline(it) for it in squares]
