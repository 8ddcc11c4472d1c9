"""Charades in a real browser: typing a word, holding the envelope, and the running clock."""

import pytest
from playwright.sync_api import expect

from tapping import PHONE

pytestmark = pytest.mark.game("charades")

SETTABLE_CLOCK = "{ const now = Date.now; window.ahead = 0; Date.now = () => now() + ahead; }"
HOUR_MS = 3_600_000


def test_a_typed_word_is_seen_only_while_held_and_setting_the_device_s_clock_ends_no_turn(revisit):
    visitor = revisit(PHONE)
    visitor.page.add_init_script(SETTABLE_CLOCK)
    page = visitor.open("lang=en")
    board = page.get_by_test_id("board")
    four = ["Eva", "Kuba", "Děda", "Ája"]
    visitor.go("#/game/charades")
    page.get_by_test_id("start").wait_for()
    visitor.seat(four)  # Only teams are offered typed words.
    visitor.start("charades", four, options={"words": "typed"})
    page.get_by_test_id("question").locator("input").fill("hedgehog")
    page.keyboard.press("Enter")
    envelope = page.locator("[data-target=peek]")
    envelope.hover()
    assert "hedgehog" not in page.content()
    page.mouse.down()
    expect(envelope).to_have_attribute("aria-label", "hedgehog")
    page.mouse.up()
    expect(envelope).to_have_attribute("aria-label", "Hold to look")
    assert "hedgehog" not in page.content()

    page.locator("[data-target=start]").tap()
    page.locator("[data-target=guessed]").wait_for()
    page.evaluate(f"ahead = {HOUR_MS}")
    page.locator("[data-target=give-up]").tap()
    page.locator("[data-target=back]").tap()
    page.locator("[data-target=guessed]").wait_for()
    assert visitor.actions == 1
    page.evaluate(f"ahead = {-HOUR_MS}")
    page.locator("[data-target=give-up]").tap()
    page.locator("[data-target=score]").tap()
    expect(board).to_have_attribute("data-actions", "2")
    expect(page.locator("#app")).to_contain_text("Reds: 60 s")
