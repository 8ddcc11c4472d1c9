"""Games are played to their results by tapping, from a sub-path, with the server stopped."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from browsing import Host
from tapping import PHONE, SETTLED, TABLET, Visitor
from truhla.app.setup.house_rules import HouseRules
from truhla.registry import TILES

PEOPLE = ("Eva", "Babička", "Kuba", "Děda", "Anežka", "Ivo", "Táta", "Ája") * 2
BOTS = ("@master", "@easy", "@hard", "@medium") * 2
# House rules for the games that would take thousands of random taps. TRUHLA_FULL=1 leaves them out.
SHORTER = {
    "card-dice": {"cards": 16},
    "knife-fight": {"men": 8},
    "last-trick": {"chips": 2},
    "ludo-teams": {"pawns": 2},
    "magic-cap": {"target": 3},
    "magic-number": {"chips": 3},
    "mau-mau": {"rounds": 2},
    "ones-and-fives": {"target": 3000},
    "ten-thousand": {"target": 2000},
    "thousand": {"target": 300},
    "twenty-one-ones": {"target": 5},
}
# Playing every game both ways takes ten minutes, so without TRUHLA_FULL=1 most are only begun.
FULL = bool(os.getenv("TRUHLA_FULL"))
WITH_PEOPLE, WITH_BOTS = (list(TILES) if FULL else list(TILES)[first::6] for first in (0, 3))
BEGUN = [it for it in TILES if it not in (*WITH_PEOPLE, *WITH_BOTS)]
OPENING = 12


@pytest.fixture(scope="module")
def cottage(browser, site):
    """One visit, and then no network. The profile is shared, as Python is slow to start."""
    with Host(site) as host:
        visitor = Visitor(browser, host.url)
        visitor.open()
        expect(visitor.page.locator("html")).to_have_attribute(
            "data-offline", "ready", timeout=60_000
        )
    visitor.reload()
    yield visitor
    visitor.close()


def play(visitor, tile, participants, size, language):
    page = visitor.page
    visitor.errors.clear()
    page.set_viewport_size({"width": size[0], "height": size[1]})
    if page.locator("html").get_attribute("lang") != language:
        visitor.go("#/settings")
        page.locator(".settings select").first.select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    visitor.start(tile, participants, options=None if FULL else SHORTER.get(tile))
    random = Random(1)
    for _ in range(3):
        page.locator("button.target, [data-testid=result]").first.wait_for()
        if not page.get_by_test_id("result").count():
            visitor.tap(random)
    visitor.tap_on()
    expect(page.get_by_test_id("result")).to_contain_text("Eva")
    expect(page.get_by_test_id("board")).to_be_visible()
    assert visitor.actions > 0
    assert visitor.errors == []


@pytest.mark.parametrize("tile", WITH_PEOPLE)
def test_people_play_it_in_czech_on_a_tablet(cottage, tile):
    seats = HouseRules.usual(tile).seats
    play(cottage, tile, PEOPLE[: max(2, seats[0])], TABLET, "cs")


@pytest.mark.parametrize("tile", WITH_BOTS)
def test_the_most_bots_play_it_with_a_person_in_english_on_a_phone(cottage, tile):
    seats = HouseRules.usual(tile).seats
    others = BOTS if TILES[tile][0].table.has_bots else PEOPLE
    play(cottage, tile, ("Eva", *others[: seats[-1] - 1]), PHONE, "en")


@pytest.mark.skipif(FULL, reason="every game is played through")
def test_each_of_the_others_is_begun_and_painted_with_the_usual_company(cottage):
    page = cottage.page
    cottage.errors.clear()
    for tile in BEGUN:
        cottage.go(f"#/game/{tile}")
        page.get_by_test_id("start").dispatch_event("click")
        page.locator("[data-testid=board][data-actions]").wait_for()
        cottage.tap_on(until=OPENING)
        page.wait_for_function(SETTLED)
        assert page.url.endswith(f"#/play/{tile}")
        assert cottage.actions >= OPENING or page.get_by_test_id("result").count(), tile
        assert cottage.errors == [], tile
