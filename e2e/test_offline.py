"""Python's start, and the offline copy."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from browsing import QUIET, Host, find_browser
from sitegen import archives, bundles
from sitegen.runtime import write_runtime
from tapping import Visitor
from truhla.cli.building.inventory import inventory

PATIENCE = 120_000
WASM = "python/pyodide.asm.wasm"
CACHED = """async () => {
  const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(copies.map((copy) => copy.keys()));
  return requests.flat().map((request) => request.url.split("?")[0]);
}"""


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context


@pytest.fixture
def page(context):
    return context.new_page()


def visit(page, url):
    page.goto(url)
    wait_until_ready(page)


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready], [data-testid=failure]")
    assert page.get_by_test_id("failure").all_text_contents() == []


def wait_until(page, condition):
    # Playwright's own wait_for_function needs 'unsafe-eval', and does not await a promise.
    for _ in range(PATIENCE // 100):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def wait_until_saved(page):
    wait_until(page, "() => navigator.serviceWorker.controller !== null")


def failure_of(page):
    page.wait_for_selector("html[data-ready], [data-testid=failure]")
    assert page.locator("html[data-ready]").count() == 0
    return page.get_by_test_id("failure")


def files_to_save(site):
    others = {"service-worker.js", ".truhla-files", "web.config", "python/micropip.zip"}
    return {file["url"] for file in inventory(site)} - others


def test_one_visit_saves_everything_once_and_the_server_is_not_needed_again(context, host, site):
    requested, complaints = [], []
    context.on("request", lambda request: requested.append(request.url))
    context.on("console", lambda m: m.type in ("error", "warning") and complaints.append(m.text))
    context.on("weberror", lambda error: complaints.append(error.error))
    page = context.new_page()
    visit(page, f"{host.url}index.html")
    wait_until_saved(page)
    host.stop()

    assert set(page.evaluate(CACHED)) == {host.url + name for name in files_to_save(site)}
    runtime = Counter(name for name in host.requests if name.startswith("python/"))
    assert [name for name, times in runtime.items() if times > 1] == []

    page.reload()
    wait_until_ready(page)
    page.close()
    visit(context.new_page(), f"{host.url}?lang=en&seed=7&speed=instant#/settings")
    assert [url for url in requested if not url.startswith((host.url, "blob:"))] == []
    assert complaints == []


def test_the_browser_would_install_it(browser, host, tmp_path):
    # Nothing can be installed from a private window, which is what a plain context is.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_browser(browser.browser_type), args=QUIET
    ) as context:
        page = context.new_page()
        page.goto(host.url)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        for use in ("icon", "apple-touch-icon"):
            icon = page.locator(f"link[rel={use}]").get_attribute("href")
            assert host.content(icon).startswith(b"\x89PNG")


def test_progress_rises_through_the_download_and_the_start(page, host):
    page.add_init_script("""
      window.shown = [];
      new MutationObserver(() => {
        const bar = document.querySelector("progress");
        if (bar && bar.position > 0 && bar.position !== shown.at(-1)) shown.push(bar.position);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    """)
    visit(page, host.url)
    shown = page.evaluate("shown")
    assert len(shown) >= 4
    assert shown == sorted(shown)


def test_two_copies_on_one_host_keep_out_of_each_others_way(page, site, tmp_path):
    for name in ("ours", "theirs"):
        shutil.copytree(site, tmp_path / name)
    with Host(tmp_path) as host:
        for name in ("ours", "theirs"):
            page.goto(f"{host.url}{name}/")
            wait_until_saved(page)
    assert len(page.evaluate("caches.keys()")) == 2
    visit(page, f"{host.url}ours/")


def test_a_copy_that_was_wiped_is_saved_again(page, host, site):
    visit(page, host.url)
    wait_until_saved(page)
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    page.reload()
    wait_until(page, f"async () => (await ({CACHED})()).length === {len(files_to_save(site))}")
    host.stop()
    page.reload()
    wait_until_ready(page)


def next_version(site, folder, monkeypatch):
    """The site as it is built after a change to the rules of Mill."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("app-*", "service-*", ".truhla-*"))
    files = archives.engine_files()
    files["truhla/games/board/mill/rules/mill.py"] += b"MENDED = True"
    monkeypatch.setattr(archives, "engine_files", lambda: files)
    write_runtime(folder)
    bundles.write_service_worker(folder, bundles.write_app(folder))
    return folder


def test_a_new_version_waits_for_the_game_and_downloads_only_what_changed(
    browser, host, site, tmp_path, monkeypatch
):
    script = "document.querySelector('script').getAttribute('src')"
    visitor = Visitor(browser, host.url)
    page = visitor.open()
    wait_until_saved(page)
    visitor.start("ludo", ["Eva", "Kuba"])
    visitor.tap_on(until=4)
    old = page.evaluate(script)

    host.folder = next_version(site, tmp_path / "next", monkeypatch)
    [new] = (it.name for it in host.folder.glob("app-*.js"))
    host.requests.clear()
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    wait_until(page, "async () => (await navigator.serviceWorker.ready).waiting !== null")
    assert set(host.requests) == {
        "service-worker.js",
        "index.html",
        new,
        "python/families/board-mill.bin",
    }
    visitor.tap_on(until=8)
    played = visitor.actions
    assert old in page.evaluate("fetch('.').then((response) => response.text())")

    # A page outside the site can watch the switch without holding it up.
    page.goto(f"{host.url}../elsewhere")
    registration = "(await navigator.serviceWorker.getRegistrations())[0]"
    wait_until(page, f"async () => {registration}.waiting === null")
    host.stop()
    visitor.open(address="#/play/ludo")
    assert (page.evaluate(script), visitor.actions) == (new, played)
    assert sorted(page.evaluate(CACHED)) == sorted(
        host.url + it for it in files_to_save(host.folder)
    )
    visitor.close()


def test_it_is_not_ready_offline_while_one_file_is_missing_but_the_games_run(page, host, site):
    host.replaced["pages/shell-cs.json"] = None
    visit(page, f"{host.url}?lang=en")
    page.wait_for_selector("html[data-offline=unavailable]")
    expect(page.get_by_text("Ready to play offline")).to_be_hidden()
    assert page.evaluate("navigator.serviceWorker.controller") is None

    host.replaced.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=PATIENCE)
    assert set(page.evaluate(CACHED)) == {host.url + name for name in files_to_save(site)}


def test_games_run_without_service_workers(page, host):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    visit(page, host.url)
    assert host.requests.count(WASM) == 1


def missing(content):
    return None


def cut(content):
    return content[: len(content) // 2]


def damaged(content):
    return bytes(8) + content[8:]


@pytest.mark.parametrize(
    ("pattern", "spoil"),
    [
        (WASM, missing),
        (WASM, damaged),
        ("python/library.bin", cut),
        ("python/core.bin", damaged),
        ("python/families/cards.bin", cut),
        ("python/tables/backgammon-bearoff.bin", damaged),
        ("python/pyodide.asm.js", cut),
        ("python/pyscript/core.js", missing),
        ("python/pyscript/error-*.js", missing),
        ("python/main.txt", missing),
        ("python/main.txt", cut),
    ],
)
def test_a_bad_file_is_named_and_a_retry_gets_it_anew(page, host, site, pattern, spoil):
    [path] = site.glob(pattern)
    name = path.relative_to(site).as_posix()
    host.replaced[name] = spoil(path.read_bytes())
    page.goto(host.url)
    failure = failure_of(page)
    assert name in failure.text_content()

    host.replaced.clear()
    with page.expect_navigation():
        failure.get_by_role("button").click()
    wait_until_ready(page)


@pytest.mark.parametrize(("feature", "words"), [("WebAssembly",) * 2, ("Worker", "web workers")])
def test_a_browser_that_cannot_run_python_is_told_so(page, host, feature, words):
    page.add_init_script(f"delete window.{feature}")
    page.goto(host.url)
    assert words in failure_of(page).text_content()


def test_a_crash_in_the_worker_is_shown(page, host):
    # PyScript makes its worker from a Blob, which lets a fault be planted there.
    page.add_init_script("""
      const fault = "WebAssembly.instantiate = async () => { throw Error('no memory') };";
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super(/javascript/.test(options?.type) ? [fault, ...parts] : parts, options);
        }
      };
    """)
    page.goto(host.url)
    assert "no memory" in failure_of(page).text_content()


def test_an_exception_in_python_is_shown(page, host, site):
    # The worker gets a faulty main.py, and the search for a damaged file then finds a sound one.
    faulty = (site / "python/main.txt").read_text().replace("truhla.app.worker", "no_such_game")
    page.route("**/python/main.txt", lambda route: route.fulfill(body=faulty), times=1)
    page.goto(host.url)
    assert "No module named 'no_such_game'" in failure_of(page).text_content()


def test_without_javascript_the_page_says_why(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_role("link", name="Zkusit znovu")).to_be_visible(timeout=PATIENCE)


def test_if_the_script_never_comes_the_page_says_why_and_offers_a_retry(page, host, site):
    [script] = site.glob("app-*.js")
    host.replaced[script.name] = None
    page.goto(f"{host.url}#/settings")
    host.replaced.clear()
    page.get_by_role("link", name="Try again").click()
    wait_until_ready(page)
