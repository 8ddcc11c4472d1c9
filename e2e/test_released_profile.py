"""A browser that holds what format 1 stored, opened by today's app."""

import json

from playwright.sync_api import expect

from support.samples import SAMPLES
from tapping import PHONE

PROFILE = json.loads((SAMPLES / "profile-format-1.json").read_bytes())


def test_its_players_games_and_link_are_all_there(revisit):
    visitor = revisit(PHONE)
    visitor.open()
    visitor.plant(PROFILE["records"])
    page = visitor.reload()
    page.get_by_text("Players and albums").click()
    people = page.locator('a[href^="#/player/"]')
    expect(people).to_contain_text(["Jana5 games · 1 win", "Kuba4 games · 1 win"])
    visitor.go("#/")
    page.get_by_text("All unfinished games (5)").click()
    page.locator(".unfinished .old + button").click()
    page.get_by_text("Yes, remove it").click()
    expect(page.locator(".unfinished li")).to_have_count(4)
    page.get_by_text("Open a link that you were sent").click()
    link = visitor.url + PROFILE["link"]
    page.locator("textarea").fill(f"Your move!\n> {link[:90]}\n> {link[90:]}.\n\nGranny")
    page.get_by_role("button", name="Play on").click()
    expect(page.locator(".bar")).to_contain_text("Ludo")
    expect(page.get_by_test_id("hint")).to_be_visible()
    assert sum(key.startswith("playing/") for key in visitor.stored()) == 4
