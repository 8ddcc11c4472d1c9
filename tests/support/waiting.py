"""One person among robots at normal speed, and how long they wait for their turn."""

from random import Random

from support.seated import Browser
from truhla.app.setup.house_rules import HouseRules
from truhla.registry import TILES

MOST_STEPS = 600


def among_robots(tile, seed=7, robots=3):
    """With as near that many robots as may play, and no lessons. None if the game has no robots."""
    house = HouseRules.usual(tile)
    seats = min(max(robots + 1, house.seats[0]), house.seats[-1])
    if seats < 2 or not TILES[tile][0].table.has_bots:
        return None
    who = ["Eva", *["@medium"] * (seats - 1)]
    browser = Browser.at_table(tile, *who, preset=house.rules.preset, seed=seed, speed="")
    browser.do("explain", False)
    return browser


def waits(browser, rounds):
    """In seconds, each from the end of the person's own motion until their next turn begins."""
    random, session, found = Random(1), browser.screen.session, []
    waited, robots = 0, False
    for _ in range(MOST_STEPS):
        if browser.match.actor is None or session.buzzing or len(found) == rounds:
            break
        goes_on, pace = browser.frame["pause"] is not None, browser.reply["pace"]
        robots_step = goes_on and session.acting not in session.people
        waited += browser.frame["pause"] / pace if goes_on else 0
        robots |= robots_step
        if not robots_step:
            found += [waited / 1000] * robots
            waited, robots = 0, False
        browser.step(random.choice)
        while browser.reply.get("again"):
            browser.tick()
        if robots_step:
            waited += browser.frame["clock"] / browser.reply["pace"]
    return found
