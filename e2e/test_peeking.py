"""A throw under the cup is in neither the page nor its pixels, unless the cup is held."""

import json

import pytest
from playwright.sync_api import expect

from fingers import Fingers
from test_table import picture, stored_match

pytestmark = pytest.mark.game("mia")


def test_two_different_throws_look_the_same_until_the_cup_is_held(revisit):
    visitor = revisit()
    page = visitor.open()
    visitor.start("mia", ["Eva", "Kuba"])
    page.get_by_test_id("enough").tap()  # or each reload would bring another lesson
    page.locator("[data-target=cup]").tap()
    peek = page.locator("[data-target=peek]")
    peek.wait_for()
    throw = stored_match(visitor).history[0]
    key, game = next(it for it in visitor.stored().items() if it[0].startswith("playing/"))

    def shown():
        return picture(page), page.locator("#app").inner_html()

    covered, held = [], []
    for dice, value in (("roll 1 2", 21), ("roll 3 4", 43)):
        visitor.plant({key: json.dumps({**game, "save": game["save"].replace(throw, dice)})})
        visitor.reload()
        peek.wait_for()
        covered.append(shown())
        fingers = Fingers(page)
        fingers.land("peek")
        expect(peek).to_have_attribute("aria-label", f"You have {value}")
        held.append(picture(page))
        fingers.lift()
        expect(peek).to_have_attribute("aria-label", "Hold the cup to peek")
        assert shown() == covered[-1]
    assert covered[0] == covered[1]
    assert len({covered[0][0], *held}) == 3

    page.locator("[data-target=claim-65]").tap()
    page.locator("[data-target=doubt]").wait_for()
    expect(peek).to_have_count(0)
