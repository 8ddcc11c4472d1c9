"""The prompt and the lessons have room of their own, and keep in step with the board."""

from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from support.seated import participants
from tapping import PHONE, TABLET
from truhla import text
from truhla.app.session.seating import new_game
from truhla.app.setup.house_rules import HouseRules
from truhla.core.languages import LANGUAGES
from truhla.lessons import lessons_of
from truhla.registry import TILES

SCREENS = [TABLET, PHONE, TABLET[::-1], (780, 360), (360, 640)]
ROOM = Path(__file__).with_name("room.js").read_text("utf-8")

# Painting is most of the cost, and the layout needs none.
NO_PAINTING = """() => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...given) {
    if (given[0]?.order === undefined) postMessage.apply(this, given);
  };
}"""
TEACHES = """(tile) => document.querySelector(`a[href="#/play/${tile}/rules"]`)
  && document.querySelector("[data-testid=lesson]")"""
FITS = """() => {
  const board = document.querySelector("[data-testid=board]");
  return board.dataset.size === `${board.clientWidth} ${board.clientHeight}`;
}"""
FOLLOW = """() => {
  const note = (name, selector, changes) => new MutationObserver(() => {
    window[name] ??= performance.now();
  }).observe(document.querySelector(selector), changes);
  note("thrown", "[data-testid=board]", { attributeFilter: ["data-actions"] });
  note("told", "[data-testid=prompt]", { subtree: true, childList: true, characterData: true });
}"""


def game(tile):
    house = HouseRules.usual(tile)
    other = "@easy" if house.entry.table.has_bots else "Kuba"
    who = participants("Eva", *[other] * (max(2, house.seats[0]) - 1))
    return replace(new_game(tile, house.rules, who, 0, 7, 0), id=tile)


def later_lessons(tile):
    house = HouseRules.usual(tile)
    for language in LANGUAGES:
        text.speak(language)
        for lesson in lessons_of(house.entry, house.game)[1:]:
            yield text.unbroken(" ".join(lesson.words))


def test_nothing_lies_over_any_board_and_every_lesson_fits_at_five_sizes(revisit, site):
    tiles = [it for it in TILES if (site / "pages" / f"{it}.json").exists()]
    visitor, faults = revisit(PHONE), []
    page = visitor.open("lang=cs&seed=7&speed=instant", "#/print")
    page.evaluate(NO_PAINTING)
    visitor.store_meanwhile({f"playing/{tile}": game(tile).dumps() for tile in tiles})
    for tile in tiles:
        visitor.go(f"#/play/{tile}")
        page.wait_for_function(TEACHES, arg=tile, polling=5)
        faults += [f"{tile}, {it}" for it in page.evaluate(ROOM, [SCREENS, [*later_lessons(tile)]])]
    assert tiles
    assert not faults, "\n".join(faults)


def test_a_hint_leaves_the_board_where_it_is(revisit):
    visitor = revisit(PHONE)
    page = visitor.open()
    board, hint = page.get_by_test_id("board"), page.get_by_test_id("hint")
    visitor.resume(game("draughts"))
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(FITS)
        places = [board.bounding_box()]
        hint.tap()
        page.get_by_test_id("advice").wait_for()
        places.append(board.bounding_box())
        hint.tap()
        expect(page.get_by_test_id("advice")).to_have_count(0)
        assert places == [board.bounding_box()] * 2


def test_one_tap_puts_the_card_away_and_the_line_then_waits_for_the_die(revisit):
    visitor = revisit(PHONE)
    page = visitor.open("lang=en&seed=7", "#/print")
    visitor.store_meanwhile({"playing/ludo": game("ludo").dumps()})
    visitor.go("#/play/ludo")
    picture = page.get_by_test_id("lesson").locator(".diagram[data-painted]")
    picture.tap()
    expect(page.get_by_test_id("prompt")).to_contain_text("Your turn")
    board, throw = page.get_by_test_id("board"), page.locator("[data-target=throw]")
    place = board.bounding_box()
    board.tap(position={"x": 195, "y": 250})
    expect(page.get_by_test_id("refusal")).to_have_text("Tap the die first")
    assert board.bounding_box() == place
    page.evaluate(FOLLOW)
    throw.tap()
    page.wait_for_function("() => window.told")
    assert page.evaluate("told - thrown") > 300
