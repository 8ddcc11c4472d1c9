"""Real dice in a real browser: quick fingers, the keyboard, and a board that keeps still."""

import json

import pytest
from playwright.sync_api import expect

from tapping import PHONE, TABLET


def history(visitor):
    (game,) = (it for key, it in visitor.stored().items() if key.startswith("playing/"))
    return json.loads(game["save"])["actions"]


@pytest.mark.parametrize(
    ("language", "size", "switch"), [("cs", PHONE, "Opravdové kostky"), ("en", TABLET, "Real dice")]
)
def test_quick_taps_and_keys_all_count_and_a_slip_is_undone(revisit, language, size, switch):
    visitor = revisit(size)
    page = visitor.open(f"lang={language}&seed=7", "#/game/heaven-and-hell")
    visitor.seat(["Eva", "Kuba"])
    page.get_by_role("switch", name=switch).check()
    page.get_by_test_id("start").click()
    visitor.begin()
    board = page.get_by_test_id("board")
    room = board.bounding_box()

    def finger(face):
        key = page.locator(f"[data-face='{face}']").bounding_box()
        assert min(key["width"], key["height"]) >= 44
        return {"x": key["x"] + 20, "y": key["y"] + 20, "id": face}

    page.locator("[data-face='3']").hover()  # which waits until the new screen takes taps
    two, three, five = map(finger, (2, 3, 5))
    for _ in range(4):
        page.touchscreen.tap(three["x"], three["y"])
    touch = visitor.context.new_cdp_session(page)
    for kind, fingers in (("touchStart", [two]), ("touchStart", [two, five]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.keyboard.type("61")
    expect(board).to_have_attribute("data-actions", "4")
    assert history(visitor) == ["roll 3 3", "roll 3 3", "roll 2 5", "roll 1 6"]

    page.keyboard.press("Backspace")
    expect(board).to_have_attribute("data-actions", "3")
    page.keyboard.type("4")
    expect(board).to_have_attribute("data-actions", "4")
    assert history(visitor)[-1] == "roll 4 6"
    assert board.bounding_box() == room
