"""Silent Betty in a real browser: reporting a word while a bot has the cup."""

import pytest
from playwright.sync_api import expect

from tapping import PHONE

pytestmark = pytest.mark.game("silent-betty")


def test_a_report_out_of_turn_waits_for_its_second_tap(revisit):
    visitor = revisit(PHONE)
    page = visitor.open("lang=en&seed=7")
    visitor.start("silent-betty", ["Eva", *["@easy"] * 5])
    page.locator("[data-target=cup]").tap()
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "2", timeout=20_000)
    page.locator("[data-target=seat-0]").tap()
    confirm = page.locator("[data-target=spoke]")
    confirm.wait_for()
    asked_after = visitor.actions
    page.wait_for_timeout(2000)  # a bot would have thrown by now
    assert visitor.actions == asked_after
    confirm.tap()
    expect(page.locator("#app")).to_contain_text("Eva speaks, and starts again")
