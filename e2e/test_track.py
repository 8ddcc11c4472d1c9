"""The track games' house rules that bring a screen of their own."""

import re

import pytest
from playwright.sync_api import expect

from tapping import PHONE

pytestmark = pytest.mark.game("horse-race")


def test_a_race_with_the_tote_onlookers_and_two_horses_each(revisit):
    visitor = revisit(PHONE)
    page = visitor.open()
    visitor.start(
        "horse-race", ("Eva", "@easy"), options={"tote": True, "horses": 2, "onlookers": 3}
    )
    visitor.tap_on()
    expect(page.get_by_test_id("result")).to_contain_text("is first past the post")
    expect(page.get_by_test_id("result")).to_contain_text(re.compile("chips?\\.|stakes go back"))
