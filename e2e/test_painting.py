"""The painter's shortcuts and its worker, which must not show."""

import pytest

from planting import studio_worker
from tapping import PIXELS, SETTLED, SETTLED_IN_STUDIO, WITHOUT_STUDIO

IN_THE_PAGE = f"() => ({SETTLED})() && !({SETTLED_IN_STUDIO})()"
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


def assert_as_remembered(page):
    painted, wrong = page.evaluate(COMPARE)
    assert painted
    assert wrong < 50  # A few edges are smoothed otherwise when a clip cuts them.


def test_a_press_shows_at_once_and_motion_leaves_no_traces_in_a_browser_without_a_studio(visit):
    visitor = visit()
    visitor.page.add_init_script(WITHOUT_STUDIO)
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


def test_the_studio_paints_as_the_page_would_and_the_page_takes_over_if_it_fails(visit):
    visitor = visit()
    page = visitor.open("lang=en&seed=7")
    visitor.start("yatzy", ["Žofie", "Kuba"])
    visitor.tap_on(until=3)
    page.wait_for_function(SETTLED_IN_STUDIO)
    page.evaluate(REMEMBER)
    studio_worker(page).evaluate("setTimeout(() => { throw new Error('Out of paint'); }, 50)")
    page.wait_for_function(IN_THE_PAGE)
    assert_as_remembered(page)
    visitor.errors[:] = [it for it in visitor.errors if "Out of paint" not in it]


@pytest.mark.parametrize("fault", ["self.onmessage = null", "setTimeout(close, 50)"])
def test_a_silent_studio_is_given_up_and_the_next_table_has_a_new_one(visit, fault):
    visitor = visit()
    page = visitor.open()
    visitor.start("yatzy", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_STUDIO)
    page.evaluate(REMEMBER)
    with (worker := studio_worker(page)).expect_event("close"):
        worker.evaluate(fault)
        page.wait_for_timeout(100)
        visitor.tap_on(until=2)
        page.wait_for_function(IN_THE_PAGE)
    painted, changed = page.evaluate(COMPARE)
    assert painted
    assert changed > 1000
    visitor.start("mill", ["Eva", "Kuba"])
    page.wait_for_function(SETTLED_IN_STUDIO)
