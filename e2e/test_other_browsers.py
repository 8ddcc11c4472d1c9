"""One game of each family is tapped to its result in Firefox and in WebKit, with no server."""

import pytest

import other_browsers
from browsing import Host
from support.running import FULL
from tapping import ONE_OF_EACH_FAMILY, PIXELS, SETTLED_IN_PAINT_WORKER, TAP_ON

pytestmark = pytest.mark.skipif(not FULL, reason="needs TRUHLA_FULL=1")

FIND = """async (selector) => {
  for (let tries = 0; tries < 2400; tries++) {
    const failure = document.querySelector("[data-testid=failure]");
    if (failure) throw new Error(failure.textContent);
    const found = document.querySelector(selector);
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`No ${selector}`);
}"""
COUNT_COLOURS = f"(canvas) => new Set(new Uint32Array(({PIXELS})(canvas).buffer)).size"
COLOURS = f"""async () => {{
  while (!({SETTLED_IN_PAINT_WORKER})()) await new Promise((resolve) => setTimeout(resolve, 50));
  const count = {COUNT_COLOURS};
  // In Firefox a worker's first picture may reach the page after the word that it is painted.
  if (count() === 1) await new Promise((resolve) => setTimeout(resolve, 300));
  return count();
}}"""


def wait_for(page, selector, then="() => null"):
    return page.evaluate(f"(selector) => ({FIND})(selector).then({then})", selector)


def click(page, selector):
    wait_for(page, selector, "(it) => it.click()")


def actions(page):
    return int(wait_for(page, "[data-testid=board][data-actions]", "(it) => it.dataset.actions"))


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def cottage(request, site, tmp_path_factory):
    if missing := other_browsers.missing(request.param):
        pytest.fail(f"Not installed: {', '.join(missing)}")
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        with Host(site) as host:
            url = f"{host.url}?lang=cs&seed=7&speed=instant"
            page.go(url)
            wait_for(page, "html[data-ready][data-offline=ready]")
        yield page, url


def test_a_game_of_each_family_is_played_offline_and_survives_a_reload(cottage):
    page, url = cottage
    for tile in ONE_OF_EACH_FAMILY:
        page.evaluate("() => { location.hash = '#/'; }")
        click(page, f'a[href="#/game/{tile}"]')
        assert wait_for(page, ".intro [data-painted]", COUNT_COLOURS) > 100, tile
        click(page, "[data-testid=start]")
        wait_for(page, "[data-testid=board][data-actions]")
        if tile == ONE_OF_EACH_FAMILY[0]:
            page.evaluate(TAP_ON, [1, 6, 60_000])
            before = actions(page)
            page.go("about:blank")  # To the same `#`, Firefox's driver may not wait for the load.
            page.go(f"{url}&again#/play/{tile}")
            wait_for(page, "html[data-ready] button.target")
            assert actions(page) == before >= 6
        page.evaluate(TAP_ON, [1, None, 60_000])
        assert wait_for(page, "[data-testid=result] h2", "(it) => it.textContent"), tile
        assert page.evaluate(COLOURS) > 100, tile
