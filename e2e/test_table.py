"""The table in a real browser: reloads, secrets, typed names, fingers and keys."""

import json
from random import Random

from playwright.sync_api import expect

from support.running import FULL
from tapping import PHONE, SETTLED_IN_PAINT_WORKER
from truhla import Match

HTML_NAME = "<img src=x onerror=alert(1)>"
# The order of attributes tells only that one, such as Undo's `disabled`, was once taken off.
CONTENT = """function content(node) {
  const attributes = [...(node.attributes ?? [])].map((it) => `${it.name}=${it.value}`).sort();
  return [node.nodeName, node.nodeValue, attributes, [...node.childNodes].map(content)];
}"""


def stored_match(visitor):
    games = [game for key, game in visitor.stored().items() if key.startswith("playing/")]
    return Match.loads(max(games, key=lambda game: game["time"])["save"])


def picture(page):
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)
    page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    return page.locator("[data-testid=board] canvas").evaluate("(canvas) => canvas.toDataURL()")


def centre(page, target):
    box = page.locator(f'[data-target="{target}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_reload_at_any_moment_returns_to_the_same_position_and_the_same_dice(revisit):
    visitor = revisit(PHONE)
    page = visitor.open("lang=en&speed=instant")
    visitor.start("ludo", ["Eva", "@hard", "Kuba"])
    page.get_by_test_id("enough").tap()  # A lesson's ring is not shown again after a reload.
    visitor.tap_on(until=30)
    before, seen = stored_match(visitor), picture(page)
    visitor.reload().locator("button.target").first.wait_for()
    assert visitor.actions == before.length
    assert picture(page) == seen

    # At full speed, and with the die still in the air.
    while not page.locator("[data-target=throw]").count():
        visitor.tap_on(until=visitor.actions + 1)
    before = stored_match(visitor)
    visitor.open("lang=en", "#/play/ludo").locator("[data-target=throw]").tap()
    expect(page.get_by_test_id("board")).not_to_have_attribute("data-actions", str(before.length))
    visitor.reload()
    before.throw()
    assert stored_match(visitor).history[: before.length] == before.history
    assert visitor.actions >= before.length


def test_no_hand_is_in_the_page_while_the_cover_is_up(revisit):
    """Two deals that differ only in what is hidden give the same DOM and the same pixels."""
    visitor = revisit()
    page = visitor.open()
    visitor.start("mau-mau", ["Eva", "Kuba"])
    page.get_by_test_id("cover").wait_for()
    (key, game), *_ = (
        (key, it) for key, it in visitor.stored().items() if key.startswith("playing/")
    )
    visitor.reload().get_by_test_id("cover").wait_for()  # so that no deal is being announced
    covered = picture(page), page.content()
    page.locator("button.target").tap()
    page.locator(".board button.target").first.wait_for()
    assert picture(page) != covered[0]

    match = Match.loads(game["save"])
    _verb, *cards = match.history[0].split()
    exchanged = " ".join(["shuffle", *cards[11:21], cards[10], *cards[:10], *cards[21:]])
    visitor.plant(
        {key: json.dumps({**game, "save": game["save"].replace(match.history[0], exchanged)})}
    )
    visitor.reload().get_by_test_id("cover").wait_for()
    assert stored_match(visitor).view(0) != match.view(0)
    assert (picture(page), page.content()) == covered

    # And in play: once the cover is back, the page says just what it says after a reload.
    page.locator("button.target").tap()
    while not page.get_by_test_id("cover").filter(has_text="Over to Kuba").count():
        visitor.tap_on(until=visitor.actions + 1)
    covered = picture(page), page.locator("#app").evaluate(CONTENT)
    visitor.reload().get_by_test_id("cover").wait_for()
    assert (picture(page), page.locator("#app").evaluate(CONTENT)) == covered


def test_a_name_is_shown_as_typed(revisit):
    visitor = revisit()
    page = visitor.open()
    page.on("dialog", lambda dialog: visitor.errors.append(dialog.message))
    visitor.start("prsi", [HTML_NAME, "{name} & Co"])
    expect(page.get_by_test_id("cover")).to_contain_text(f"Over to {HTML_NAME}")
    visitor.go("#/")
    expect(page.locator(".banner")).to_contain_text(HTML_NAME)
    page.locator(".banner").tap()
    page.get_by_test_id("board").wait_for()
    visitor.tap_on(until=None if FULL else 20)
    expect(page.locator("img")).to_have_count(0)
    if not page.get_by_test_id("result").count():
        page.locator("a[href$=menu]").tap()
        page.locator("dialog section .row .chip").first.tap()
        page.locator("dialog .danger").tap()
    expect(page.get_by_test_id("result")).to_contain_text(HTML_NAME)
    expect(page.get_by_test_id("result")).to_contain_text("{name} & Co")
    expect(page.locator("img")).to_have_count(0)


def test_pieces_are_dragged_tapped_and_keyed_and_a_double_tap_throws_once(revisit):
    visitor = revisit()
    page = visitor.open("lang=en&seed=7")
    board = page.get_by_test_id("board")
    visitor.start("draughts", ["Eva", "Kuba"])
    page.locator("button.target").first.hover()  # which waits until the new screen takes taps
    piece = page.locator("button.target").first.get_attribute("data-target")
    start = centre(page, piece)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0], start[1] - 30, steps=3)
    onto = page.locator("button.target").first.get_attribute("data-target")
    page.mouse.move(*centre(page, onto), steps=3)
    page.mouse.up()
    expect(board).to_have_attribute("data-actions", "1")

    page.locator("button.target").first.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(board).to_have_attribute("data-actions", "2")
    expect(page.locator("button.target:focus")).to_have_count(1)
    page.get_by_test_id("undo").tap()
    expect(board).to_have_attribute("data-actions", "1")

    visitor.start("ones-and-fives", ["Eva", "Kuba"])
    page.locator("button.target").first.dblclick()
    page.locator("button.target").first.wait_for()
    assert visitor.actions == 1


def test_the_rules_open_on_a_bots_turn_and_back_retraces_the_way(revisit):
    visitor = revisit()
    page = visitor.open("lang=en&seed=7")
    visitor.start("draughts", ["Eva", "@master"])
    random = Random(1)
    visitor.tap(random)
    visitor.tap(random)
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "1")
    page.get_by_label("Rules").tap()
    expect(page.locator("dialog")).to_contain_text("In this game")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "2", timeout=30_000)
    page.go_back()
    expect(page.locator(".banner")).to_contain_text("Eva to play")


def test_the_result_is_whole_when_it_comes_and_confetti_falls_on_it(revisit):
    visitor = revisit()
    page = visitor.open()
    visitor.start("multiply", ["Eva", "Kuba"])
    page.evaluate(
        "addEventListener('animationstart', (it) => { window[it.animationName] = true; })"
    )
    visitor.tap_on()
    words = page.get_by_test_id("result").text_content()
    assert "wins!" in words
    assert "Another game" in words
    page.wait_for_function("() => window.fall")
