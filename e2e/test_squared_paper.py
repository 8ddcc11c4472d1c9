"""What only real fingers show of the games on squared paper, at normal speed."""

import pytest
from playwright.sync_api import expect

from fingers import Fingers
from tapping import PHONE


def middle_of(page, target):
    expect(page.locator("[data-testid=board]:not([data-unseen])")).to_be_visible()
    box = page.locator(f'[data-target="{target}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.game("five-in-a-row")
def test_on_a_phone_a_second_tap_marks_however_soon_it_comes_and_a_third_does_not(revisit):
    visitor = revisit(PHONE)
    page = visitor.open("lang=en&seed=7")
    visitor.start("five-in-a-row", ("Eva", "Kuba"))
    point, fingers = middle_of(page, "h8"), Fingers(page)
    began = fingers.tap(point)
    expect(page.get_by_test_id("prompt")).to_contain_text("Tap h8 again")
    assert visitor.actions == 0
    fingers.tap(point, when=began + 0.15)
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "1")
    fingers.tap(point, when=began + 0.3)
    expect(page.get_by_test_id("prompt")).to_contain_text("Kuba to play")
    expect(page.get_by_test_id("prompt")).not_to_contain_text("taken")


@pytest.mark.game("battleships")
def test_a_ship_is_dragged_out_turned_and_dragged_on(revisit):
    visitor = revisit(PHONE)
    page = visitor.open("lang=en&seed=7")
    visitor.start("battleships", ("Eva", "@easy"))
    squares = {name: middle_of(page, name) for name in ("d5", "h3", "h4")}

    def drag(handle, square):
        page.mouse.move(*middle_of(page, handle))
        page.mouse.down()
        page.mouse.move(*squares[square], steps=4)
        page.mouse.up()

    def lies_on(berth):
        expect(page.locator("ul.unseen")).to_contain_text(f"Your ships: {berth}.")

    drag("ship-0-1", "d5")
    lies_on("c5-f5")
    page.touchscreen.tap(*middle_of(page, "ship-0-0"))
    lies_on("c5-c8")
    drag("ship-0-2", "h3")
    lies_on("h1-h4")
    drag("ship-0-2", "h4")
    lies_on("h2-h5")
    page.locator('[data-target="shuffle"]').tap()
    page.locator('[data-target="ready"]').tap()
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "20", timeout=20_000)
