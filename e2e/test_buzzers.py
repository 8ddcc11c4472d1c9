"""Buzzers and their clock, in a real browser and at the real pace."""

import pytest
from playwright.sync_api import expect

from fingers import Fingers
from test_table import stored_match

pytestmark = pytest.mark.game("dice-tower")


def tower_stands(visitor, participants, **options):
    page = visitor.open("lang=en&seed=7")
    visitor.start("dice-tower", participants, options=options)
    page.locator("[data-target=cup]").tap()
    page.locator("[data-target=buzzer-1-0]").wait_for()
    return page


def test_two_fingers_that_land_together_both_count(revisit):
    visitor = revisit()
    page = tower_stands(visitor, ["Eva", "Kuba", "Ivo"])
    fingers = Fingers(page)
    fingers.land("buzzer-1-2", "buzzer-1-0")
    fingers.lift()
    expect(page.locator("[data-target^=buzzer]")).to_have_count(1)

    # No tower of three hides 11 or 12, so each is wrong and the next in the queue may call.
    for actions, number in ((4, 11), (5, 12)):
        page.locator(f"[data-target=number-{number}]").tap()
        expect(page.get_by_test_id("board")).to_have_attribute("data-actions", str(actions))
    callers = {call.split()[1] for call in stored_match(visitor).history[3:]}
    assert callers == {"0", "2"}
    expect(page.locator("button.target")).to_have_attribute("data-target", "buzzer-1-1")


def test_a_bot_buzzes_by_the_clock_and_not_at_once(revisit):
    visitor = revisit()
    page = tower_stands(visitor, ["Eva", "@hard"])
    assert visitor.actions == 3
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "4", timeout=25_000)
    assert stored_match(visitor).history[3].startswith("call 1 ")
