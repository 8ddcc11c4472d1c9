import os
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from browsing import Host, launch
from profiles import Profiles
from sitegen import build_site
from support.families import tiles_of
from support.running import chosen_families
from tapping import Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The built site. TRUHLA_SITE names one to reuse; TRUHLA_ONLY="id id" narrows the build."""
    if ready := os.environ.get("TRUHLA_SITE"):
        if not Path(ready, "index.html").is_file():
            pytest.fail(f"TRUHLA_SITE is {ready!r}, and there is no site there")
        return Path(ready).resolve()
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    only = os.environ.get("TRUHLA_ONLY", "").split() or tiles_of(chosen_families(pytestconfig))
    build_once(run / "site", only, verdict=run / "site-verdict")
    return run / "site"


def build_once(folder, only, verdict):
    """The worker that makes the folder builds. The others wait for its verdict, empty if good."""
    try:
        folder.mkdir()
    except FileExistsError:
        give_up = time.monotonic() + 900
        while not verdict.exists() and time.monotonic() < give_up:
            time.sleep(0.1)
        if failure := verdict.read_text("utf-8"):
            pytest.fail(failure, pytrace=False)
        return
    draft = verdict.with_suffix(".draft")
    draft.touch()
    try:
        build_site(folder, only)
    except BaseException:
        draft.write_text(traceback.format_exc(), "utf-8")
        raise
    finally:
        draft.replace(verdict)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """Makes first-time visitors, each with a new profile. None may see a console error."""
    visitors = []

    def visitor(*args, **context):
        visitors.append(Visitor(browser, host.url, *args, **context))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.close()
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture(scope="session")
def profiles(browser, site):
    with Host(site) as host:
        yield Profiles(browser, host.url)


@pytest.fixture
def revisit(profiles):
    """As `visit`, but the browser already has the offline copy, so Python starts much sooner."""
    visitors = []
    with ExitStack() as lent:

        def visitor(*args, **context):
            visitors.append(lent.enter_context(profiles.visitor(*args, **context)))
            return visitors[-1]

        yield visitor
    assert [error for each in visitors for error in each.errors] == []
