"""The painter's shortcuts and its worker, which must not show."""

import pytest
from playwright.sync_api import expect

from planting import paint_worker
from tapping import PIXELS, SETTLED, SETTLED_IN_PAINT_WORKER, WITHOUT_PAINT_WORKER

IN_THE_PAGE = f"() => ({SETTLED})() && !({SETTLED_IN_PAINT_WORKER})()"
REMEMBER = f"""async () => {{
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  window.remembered = ({PIXELS})();
}}"""
COMPARE = f"""() => {{
  const now = ({PIXELS})();
  return [now.some(Boolean), now.filter((it, at) => Math.abs(it - remembered[at]) > 40).length];
}}"""
WIPE = """async () => {
  document.querySelector("[data-testid=board] canvas").dispatchEvent(new Event("contextrestored"));
  await new Promise(requestAnimationFrame);
}"""
DIAGRAM = f"(canvas) => [...({PIXELS})(canvas).filter((_, at) => at % 7 === 0)]"
COUNT_PATHS = """window.paths = 0;
window.Path2D = new Proxy(Path2D, { construct: (kind, it) => (paths++, new kind(...it)) });"""


def diagram_of(visitor, tile):
    visitor.go(f"#/rules/{tile}")
    diagram = visitor.page.locator(".diagram").first
    diagram.scroll_into_view_if_needed()
    expect(diagram).to_have_attribute("data-painted", "")
    return diagram.evaluate(DIAGRAM)


def assert_as_remembered(page):
    painted, wrong = page.evaluate(COMPARE)
    assert painted
    assert wrong < 50  # A few edges are smoothed otherwise when a clip cuts them.


def test_a_press_shows_at_once_and_motion_leaves_no_traces_without_a_paint_worker(visit):
    visitor = visit()
    visitor.page.add_init_script(WITHOUT_PAINT_WORKER)
    page = visitor.open("lang=en&seed=7")
    visitor.start("yatzy", ["Eva", "Kuba"])
    target = page.locator("button.target").first
    target.hover()
    page.mouse.down()
    assert "gradient" in target.evaluate("(it) => getComputedStyle(it).backgroundImage")
    page.mouse.up()
    page.locator("[data-actions='1'] button.target").first.wait_for()
    assert page.locator("[data-pressed]").count() == 0
    visitor.tap_on(until=3)
    page.wait_for_function(IN_THE_PAGE)
    page.evaluate(REMEMBER)
    page.evaluate(WIPE)
    assert_as_remembered(page)


def test_the_paint_worker_paints_as_the_page_would_and_the_page_takes_over_if_it_fails(visit):
    visitor = visit()
    page = visitor.open("lang=en&seed=7")
    visitor.start("yatzy", ["Žofie", "Kuba"])
    visitor.tap_on(until=3)
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)
    page.evaluate(REMEMBER)
    paint_worker(page).evaluate("setTimeout(() => { throw new Error('Out of paint'); }, 50)")
    page.wait_for_function(IN_THE_PAGE)
    assert_as_remembered(page)
    visitor.errors[:] = [it for it in visitor.errors if "Out of paint" not in it]


@pytest.mark.parametrize("fault", ["self.onmessage = null", "setTimeout(close, 50)"])
def test_a_silent_paint_worker_is_given_up_and_the_next_table_has_a_new_one(visit, fault):
    visitor = visit()
    page = visitor.open()
    visitor.start("yatzy", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)
    page.evaluate(REMEMBER)
    with (worker := paint_worker(page)).expect_event("close"):
        worker.evaluate(fault)
        page.wait_for_timeout(100)
        visitor.tap_on(until=2)
        page.wait_for_function(IN_THE_PAGE)
    painted, changed = page.evaluate(COMPARE)
    assert painted
    assert changed > 1000
    visitor.start("mill", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)


def test_pictures_come_from_the_paint_worker_and_alike_from_the_page_once_it_is_silent(visit):
    visitor = visit()
    visitor.page.add_init_script(COUNT_PATHS)
    page = visitor.open()
    worker = paint_worker(page)
    page.locator(".tile [data-painted]").first.wait_for()
    visitor.start("mill", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)
    page.evaluate("paths = 0")
    apart = diagram_of(visitor, "ludo")
    assert page.evaluate("paths") == 0

    visitor.go("#/settings")
    page.locator(".diagram").wait_for(state="detached")
    worker.evaluate("self.onmessage = null")
    here = diagram_of(visitor, "ludo")
    assert page.evaluate("paths") > 0
    assert len(set(apart)) > 100
    assert sum(abs(a - b) > 40 for a, b in zip(apart, here, strict=True)) < 50


def test_a_damaged_picture_leaves_a_plain_tile_and_the_paint_worker_open(visit):
    visitor = visit(service_workers="block")
    visitor.page.route("**/pictures/ludo.json", lambda route: route.fulfill(body='{"size":'))
    page = visitor.open()
    worker = paint_worker(page)
    visitor.go("#/settings")
    page.locator(".tile").first.wait_for(state="detached")
    visitor.go("#/")
    page.locator(".tile [data-painted]").nth(3).wait_for()
    assert page.locator('a[href="#/game/ludo"] canvas').first.get_attribute("data-painted") is None
    visitor.start("ludo", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_PAINT_WORKER)
    assert paint_worker(page) is worker
