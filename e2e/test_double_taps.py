"""At normal speed and with real touches: a tap does only what the finger has seen."""

import json
import time
from itertools import cycle, islice
from random import Random

import pytest
from playwright.sync_api import expect

from fingers import Fingers
from support import seated
from tapping import ONE_OF_EACH_FAMILY, PHONE, Visitor
from truhla import CHANCE
from truhla.registry import TILES

LAST_ACTIONS = 8
TAPS = range(3, 7)
AFTER_A_DOUBLE_TAP = 0.45
"""Seconds from its first tap until the finger means something new."""
GAPS = (0.15, 0.2, 0.25)
SHORT = {"charades": {"rounds": 1}}
COVER = "[data-testid=cover] button"

# Where a finger can land on it, once the table is laid out.
REACHABLE = """(selector) => {
  const [it, board] = [selector, "div.board"].map((one) => document.querySelector(one));
  if (!it || (board && board.dataset.size !== `${board.clientWidth} ${board.clientHeight}`)) return;
  it.scrollIntoView({ block: "center" });
  const { x, y, width, height } = it.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return it.contains(document.elementFromPoint(...point)) && point;
}"""


def play_out(browser, random):
    """Plays with single taps and no page. Yields what is tapped, and after how many actions."""
    while not browser.settle().find("result"):
        before = browser.match.length
        if browser.find("cover"):
            yield COVER, before
            browser.step(None)
            continue
        targets = [it for it in browser.frame["targets"] if not it["aside"]]
        target = {"id": None, "picks": True}
        while target["picks"]:
            target = random.choice([it for it in targets if it["when"] == target["id"]])
            yield f'[data-target="{target["id"]}"]', before
        browser.tap(target["id"])


def ending(tile):
    """The records of a game near its end, the taps that finish it, and its whole history."""
    rules = {"preset": "prsi" if tile == "prsi" else "book", "options": SHORT.get(tile)}
    match, random = seated.Browser.at_table(tile, "Eva", "Kuba", **rules).match, Random(1)
    while match.actor is not None:
        match.throw() if match.actor == CHANCE else match.play(random.choice(match.legal()))
    for left in range(LAST_ACTIONS, 0, -1):
        near = seated.Browser.at_table(tile, "Eva", "Kuba", actions=match.history[:-left], **rules)
        for seed in range(8):
            browser = seated.Browser(near.records, f"#/play/{tile}")
            taps = list(islice(play_out(browser, Random(seed)), TAPS.stop))
            if len(taps) in TAPS:
                return near.records, taps, browser.match.history
    pytest.fail(f"No short ending of {tile}")


class Drummer(Visitor):
    gaps = cycle(GAPS)

    def spot(self, selector):
        return self.page.wait_for_function(REACHABLE, arg=selector).json_value()

    def double_tap(self, selector):
        spot = self.spot(selector)
        rested = time.time() + AFTER_A_DOUBLE_TAP
        Fingers(self.page).drum((spot, 0), (spot, next(self.gaps)))
        time.sleep(max(0, rested - time.time()))

    def games(self, tile):
        games = (it for key, it in self.stored().items() if key.startswith("playing/"))
        return [json.loads(it["save"])["actions"] for it in games if it["tile"] == tile]

    def at(self, address, sign):
        """Once the sign can be tapped, whatever a second tap did has been done."""
        self.spot(sign)
        assert self.page.evaluate("location.hash") == address


@pytest.fixture(scope="module")
def drummer(profiles):
    with profiles.visitor(PHONE, kind=Drummer) as visitor:
        visitor.open("lang=en&seed=7", "#/print")
        yield visitor
    assert visitor.errors == []


@pytest.mark.parametrize("tile", ONE_OF_EACH_FAMILY)
def test_double_taps_finish_a_game_just_as_single_ones_do(drummer, tile):
    records, taps, history = ending(tile)
    drummer.go("#/print")
    drummer.page.locator(".sheet-list").wait_for()
    drummer.store_meanwhile(records)
    drummer.go(f"#/play/{tile}")
    drummer.begin()
    for selector, actions in taps:
        drummer.spot(selector)
        assert drummer.actions == actions, selector
        drummer.double_tap(selector)
    drummer.at(f"#/play/{tile}", "[data-testid=again]")
    (played,) = drummer.games(tile)
    if tile == "charades":  # whose words and seconds differ
        played, history = ([it.split()[0] for it in game] for game in (played, history))
    assert played == list(history)


def test_double_taps_through_the_screens_each_go_one_step(drummer):
    page, table, throw = drummer.page, "#/play/ludo", "[data-target=throw]"
    drummer.go("#/")
    drummer.double_tap('a[href="#/game/ludo"]')
    drummer.at("#/game/ludo", "[data-testid=start]")
    drummer.seat(["Eva", "Kuba"])
    drummer.double_tap('a[href$="house-rules"]')
    drummer.at("#/game/ludo/house-rules", "dialog a.big")
    drummer.double_tap("dialog a.big")
    drummer.at("#/game/ludo", "[data-testid=start]")
    drummer.double_tap("[data-testid=start]")
    drummer.at(table, "[data-testid=begin]")
    drummer.double_tap("[data-testid=begin]")
    drummer.at(table, throw)
    assert drummer.games("ludo") == [[]]

    drummer.double_tap(throw)
    drummer.spot("button.target")
    (actions,) = drummer.games("ludo")
    assert sum(it.startswith("roll") for it in actions) == 1
    drummer.double_tap(".bar a")
    drummer.at("#/", ".banner")
    drummer.double_tap('a[href="#/game/ludo"]')
    drummer.double_tap(".form .banner")
    drummer.at(table, "button.target")
    drummer.double_tap("a[href$=menu]")
    drummer.double_tap("dialog section .row .chip")
    drummer.at(f"{table}/menu", "dialog .danger")
    assert drummer.games("ludo") == [actions]
    drummer.double_tap("dialog .danger")
    drummer.double_tap("[data-testid=again]")
    drummer.at(table, throw)
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "0")


@pytest.mark.parametrize("means", ["finger", "keyboard"])
def test_the_cover_s_second_tap_plays_no_card(drummer, means):
    page = drummer.page
    drummer.start("prsi", ["Eva", "Kuba"])
    spot, actions, first = drummer.spot(COVER), drummer.actions, time.time()
    page.locator(COVER).focus()
    # However long the hand takes to come, the second bears the time of a double tap.
    for when in (first, first + 0.2):
        if means == "finger":
            Fingers(page).drum((spot, when - time.time()))
        else:
            Fingers(page).strike_enter(when)
        page.locator(".board button.target").first.wait_for()
    page.locator("a[href$=menu]").tap()  # which Python answers only after any tap before it
    page.locator("dialog").wait_for()
    assert drummer.actions == actions
    boxes = [it.bounding_box() for it in page.locator(".board button.target").all()]
    assert any(
        0 < spot[0] - it["x"] < it["width"] and 0 < spot[1] - it["y"] < it["height"] for it in boxes
    )


def test_a_click_that_outruns_python_counts_only_if_its_button_stays_the_same(drummer):
    page, twice = drummer.page, "(it) => { it.click(); it.click(); }"
    drummer.go("#/game/ones-and-fives")
    expect(page.locator("h1")).to_have_text("Ones and Fives")
    drummer.seat(["Eva", "Kuba"])
    rows = page.locator("[data-seat]")
    page.locator(".who[data-level=easy]").evaluate(twice)
    expect(rows).to_have_count(4)
    rows.first.click()
    page.get_by_label("Remove: Eva").evaluate(twice)
    page.locator('a[href$="house-rules"]').tap()
    page.locator("dialog").wait_for()
    assert rows.count() == 3


def test_a_press_does_not_count_if_its_button_changes_before_it_ends(drummer):
    page = drummer.page
    drummer.go("#/game/multiply")
    expect(page.locator("h1")).to_have_text(TILES["multiply"][1].english)
    drummer.seat(["Eva", "Kuba", "Ivo"])
    rows = page.locator("[data-seat]")
    rows.first.hover()
    page.mouse.down()
    page.locator(".who[data-player=Eva]").dispatch_event("click")
    expect(rows.first).to_have_attribute("data-who", "Kuba")
    rows.first.hover()
    page.mouse.up()
    page.locator('a[href$="house-rules"]').tap()
    page.locator("dialog").wait_for()
    assert page.locator(".seat[aria-pressed=true]").count() == 0


def test_a_stepper_and_neighbouring_dice_take_quick_taps(drummer):
    page, fingers = drummer.page, Fingers(drummer.page)
    drummer.start("compound-charades", ["Eva", "Kuba"])
    drummer.double_tap("[data-target=start]")
    drummer.double_tap("[data-target=give-up]")
    spot = drummer.spot("[data-target=step-5]")
    for left in (55, 50, 45):
        fingers.drum((spot, 0))
        page.get_by_text(f"Guessed in {left} s").wait_for(state="attached")

    drummer.start("yatzy", ["Eva", "Kuba"])
    drummer.double_tap("[data-target=cup]")
    holds = ".board [aria-label^='Hold the']"
    drummer.spot(holds)
    for left in (4, 3, 2):
        box = page.locator(holds).first.bounding_box()
        fingers.drum(((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), 0))
        expect(page.locator(holds)).to_have_count(left)


def test_a_tap_on_the_cup_shows_no_dice_but_a_hold_and_a_screen_reader_do(drummer):
    page, fingers = drummer.page, Fingers(drummer.page)
    drummer.start("mia", ["Eva", "Kuba"])
    drummer.double_tap("[data-target=cup]")
    spot, peek = drummer.spot("[data-target=peek]"), page.locator("[data-target=peek]")
    peek.evaluate("""(it) => {
      window.labels = new Set();
      new MutationObserver(() => labels.add(it.ariaLabel)).observe(it, { attributes: true });
    }""")
    fingers.drum((spot, 0))
    page.wait_for_timeout(500)  # longer than a hold takes
    assert page.evaluate("[...labels]") == ["Hold the cup to peek"]

    told = page.get_by_label("You have")
    fingers.land("peek")
    told.wait_for()
    fingers.lift()
    expect(told).to_have_count(0)
    assert peek.evaluate("(it) => { it.click(); return it.ariaLabel; }").startswith("You have")
    expect(told).to_have_count(0)
