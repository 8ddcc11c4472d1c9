"""Backgammon's men answer both a tap and a drag."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.game("backgammon")


def middle(page, target):
    box = page.locator(f'[data-target="{target}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_drag_plays_both_dice_and_a_tap_plays_one(revisit):
    visitor = revisit()
    page = visitor.open()
    visitor.start("backgammon", ["Eva", "Kuba"])
    board = page.get_by_test_id("board")
    page.locator("[data-target=cup]").tap()
    x, y = middle(page, "from-13")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 30, y + 30, steps=3)
    landings = page.locator('[data-target^="from-13-to-"]')
    landings.first.wait_for()
    page.mouse.move(*middle(page, landings.last.get_attribute("data-target")), steps=3)
    page.mouse.up()
    expect(board).to_have_attribute("data-actions", "3")
    page.get_by_test_id("undo").click()
    expect(board).to_have_attribute("data-actions", "2")
    page.locator('[data-target^="from-"]').first.tap()
    expect(board).to_have_attribute("data-actions", "3")
    expect(page.locator("[data-target=pick-up]")).to_be_visible()
    assert visitor.errors == []
