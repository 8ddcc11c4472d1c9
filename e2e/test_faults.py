"""Python dies, hangs or raises, and the page is closed without warning."""

import json
import os
from random import Random

import pytest
from playwright.sync_api import expect

from browsing import Host
from planting import PLANT, PLANTER, python_worker
from sitegen.sources import WEB, read_text
from tapping import START_MS, TAP_ON, Visitor
from truhla.cli.building.inventory import integrity

CLOSINGS = 200 if os.environ.get("TRUHLA_FULL") else 4
ENGLISH = "lang=en&seed=7&speed=instant"


@pytest.fixture(scope="module")
def family(browser, site):
    """One profile for all of these, as a first visit is slow."""
    with Host(site) as host:
        visitor = Visitor(browser, host.url, permissions=["clipboard-read", "clipboard-write"])
        visitor.context.set_default_timeout(START_MS)
        visitor.context.add_init_script(PLANTER)
        visitor.open().wait_for_selector("html[data-offline=ready]")
        yield visitor
        visitor.close()


def copied_report(page):
    page.get_by_role("button", name="Copy a report").click()
    page.get_by_role("button", name="Copied").wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def goes_on_after_recovery(visitor, played):
    """Returns the report."""
    page = visitor.page
    page.get_by_test_id("recovered").wait_for()
    page.locator("button.target").first.wait_for()
    assert visitor.actions == played
    report = copied_report(page)
    visitor.tap_on(until=played + 2)
    page.get_by_test_id("recovered").get_by_label("Close").click()
    expect(page.get_by_test_id("recovered")).to_have_count(0)
    return report


def test_a_dead_worker_and_a_hung_one_are_replaced_and_the_game_goes_on(family):
    page = family.page
    family.start("mill", ["Eva", "Kuba"])
    family.tap_on(until=2)
    played = family.actions
    python_worker(page).evaluate("setTimeout(close)")
    report = goes_on_after_recovery(family, played)
    assert "worker ended" in report
    assert "Eva" not in report
    assert len(json.loads(report.splitlines()[-1])["actions"]) == played

    played = family.actions
    python_worker(page).evaluate("""() => {
      MessagePort.prototype.postMessage = () => { for (;;); };
    }""")
    page.locator("button.target").first.click()
    assert "did not answer" in goes_on_after_recovery(family, played)


def test_a_bot_that_always_raises_leads_to_a_report_and_the_catalogue(family):
    page = family.page
    page.evaluate(
        PLANT,
        "import truhla.games.board.mill.bots.mill as it; it.MillBot.choose = lambda *_: 1 / 0",
    )
    family.reload()
    family.start("mill", ["Eva", "@easy"])
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    page.locator("button.target").first.click()
    page.get_by_test_id("failure").wait_for()
    report = copied_report(page)
    assert "ZeroDivisionError" in report
    assert 'truhla/match.py", line' in report
    assert len(workers) == 1

    page.evaluate(PLANT, "")
    page.get_by_role("link", name="Back to the games").click()
    page.locator("button.banner").first.click()
    page.locator("[data-actions='2']").wait_for()


def test_a_file_damaged_in_the_offline_copy_is_downloaded_again(family):
    page = family.page
    page.evaluate("""async () => {
      const copy = await caches.open((await caches.keys())[0]);
      const key = (await copy.keys()).find(({ url }) => url.includes("families/track.bin"));
      await copy.put(key, new Response("rot"));
    }""")
    family.go("#/")
    family.reload()
    family.go("#/game/ludo")
    page.get_by_test_id("start").wait_for()
    assert "track.bin: damaged" in copied_report(page)


def test_the_last_position_is_painted_before_python_is_up(family):
    page = family.page
    family.start("mill", ["Eva", "Kuba"])
    family.tap_on(until=3)
    page.wait_for_timeout(1000)
    family.go("#/play/mill/menu")  # Its answer comes after the preview's.
    page.locator("dialog").wait_for()
    page.evaluate(PLANT, "while True: pass")
    page.reload()
    page.locator("[data-testid=preview] canvas[data-painted]").wait_for()
    assert page.locator("html[data-ready], button.target").count() == 0
    page.evaluate(PLANT, "")
    family.go("#/")
    family.reload()


def test_nothing_reaches_another_origin_and_no_text_runs_as_code(family, tmp_path):
    page = family.page
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    assert policy.startswith("default-src 'self';")
    fallback = integrity(read_text(WEB / "fallback.js"))
    assert sources == {"'self'", "'wasm-unsafe-eval'", f"'{fallback}'", "blob:"}
    attempts = """async (url) => {
      await new Promise((resolve) => setTimeout(resolve));
      const tries = [async () => Function("1"), () => fetch(url, { mode: "no-cors" })];
      return Promise.all(tries.map((it) => it().then(() => "allowed", (error) => error.name)));
    }"""
    family.start("mill", ["Eva", "Kuba"])
    while len(page.workers) < 2:  # Python's and the painter's
        page.wait_for_event("worker")
    with Host(tmp_path) as other:
        for where in (page, *page.workers):
            assert where.evaluate(attempts, other.url) == ["EvalError", "TypeError"]
        assert other.requests == []


_TELL_WHAT_IS_SHOWN = """new MutationObserver(() => {
  console.debug("shown", document.querySelector("[data-actions]").dataset.actions);
}).observe(document, { subtree: true, attributeFilter: ["data-actions"] });"""


def test_closing_the_page_at_random_moments_loses_nothing_that_was_shown(family):
    """Every fourth closing falls within the start, and the others amid quick play."""
    random, home, history = Random(9), family.page, None
    for closing in range(CLOSINGS):
        if history is None:
            family.open()
            family.start("ludo", ["Eva", "Kuba", "@easy", "@easy"])
            family.tap_on(until=1)
            history = []
            home.goto(f"{family.url}icon.svg")
        page, shown = family.context.new_page(), []
        page.add_init_script(_TELL_WHAT_IS_SHOWN)
        page.on("console", lambda it, shown=shown: shown.append(it.text))
        page.goto(f"{family.url}?{ENGLISH}#/play/ludo", wait_until="commit")
        if closing % 4 != 1:
            page.locator("[data-actions]").wait_for()
            page.evaluate(f"() => void ({TAP_ON})([{closing + 1}, null, 30000])")
        page.wait_for_timeout(random.uniform(0, 1500 if closing % 4 == 1 else 500))
        assert page.locator("[data-testid=failure], [data-testid=recovered]").count() == 0
        page.close()

        games = [it for key, it in family.stored().items() if key.startswith("playing/")]
        [game] = [it for it in games if it["tile"] == "ludo"]
        actions = json.loads(game["save"])["actions"]
        counts = [int(it.split()[1]) for it in shown if it.startswith("shown ")]
        assert actions[: len(history)] == history
        assert all(len(history) <= count <= len(actions) for count in counts)
        assert counts or closing % 4 == 1
        history = None if game["over"] else actions
