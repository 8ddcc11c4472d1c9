"""The painter's shortcuts, which must not show."""

from tapping import SETTLED

_AGAINST_A_WHOLE_REPAINT = """async () => {
  const canvas = document.querySelector("[data-testid=board] canvas");
  const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  for (let before; before !== (before = canvas.toDataURL()); ) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    await new Promise(requestAnimationFrame);
  }
  const patched = pixels();
  canvas.dispatchEvent(new Event("contextrestored"));
  await new Promise(requestAnimationFrame);
  const whole = pixels();
  return [whole.some(Boolean), whole.filter((it, at) => Math.abs(it - patched[at]) > 40).length];
}"""


def test_a_press_shows_at_once_and_motion_leaves_no_traces(visit):
    visitor = visit()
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
    painted, wrong = page.evaluate(_AGAINST_A_WHOLE_REPAINT)
    assert painted
    assert wrong < 50  # A few edges are smoothed otherwise when a clip cuts them.


_COUNT_TEXTS = """() => {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.texts = 0;
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    window.texts++;
    fillText.apply(this, given);
  };
}"""


def texts_drawn_by_the_page(visitor):
    """During the next two actions."""
    page = visitor.page
    page.evaluate("window.texts = 0")
    visitor.tap_on(until=visitor.actions + 2)
    page.wait_for_function(SETTLED)
    return page.evaluate("texts")


def test_a_worker_draws_new_art_as_the_page_would_and_the_page_does_if_it_dies(visit):
    visitor = visit()
    page = visitor.open()
    page.evaluate(_COUNT_TEXTS)
    with page.expect_worker() as opened:
        visitor.start("yatzy", ["Žofie", "Kuba"])
    assert any(texts_drawn_by_the_page(visitor) == 0 for _ in range(10))
    painted, wrong = page.evaluate(_AGAINST_A_WHOLE_REPAINT)
    assert painted
    assert wrong < 50
    opened.value.evaluate("self.onmessage = null")
    assert texts_drawn_by_the_page(visitor) > 0
