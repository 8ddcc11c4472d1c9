"""The wheel, installed where there is neither a checkout nor Node, and then a package of games."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from contextlib import closing
from email import message_from_bytes

from playwright.sync_api import expect

from sitegen import cache
from sitegen.sources import PACKAGES, ROOT
from support.packages import EXAMPLE
from tapping import Visitor

NOT_IN_A_CLONE = shutil.ignore_patterns("node_modules", "site", "*.mo", "__pycache__")


def link_or_copy(folder, link):
    link.parent.mkdir(parents=True, exist_ok=True)
    try:
        link.symlink_to(folder, target_is_directory=True)
    except OSError:  # Windows allows links only in developer mode.
        shutil.copytree(folder, link)


def build_wheel(clone, environment):
    for name in ("engine", "build", "web"):
        shutil.copytree(ROOT / name, clone / name, ignore=NOT_IN_A_CLONE)
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, clone)
    # With these the build downloads nothing.
    cache.FOLDER.mkdir(parents=True, exist_ok=True)
    for folder in (PACKAGES, cache.FOLDER):
        link_or_copy(folder, clone / folder.relative_to(ROOT))
    return built(clone, environment)


def built(project, environment):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=project, env=environment, check=True)
    [wheel] = project.glob("dist/*.whl")
    return wheel


def assert_licences_are_declared(wheel):
    with zipfile.ZipFile(wheel) as files:
        [metadata] = (it for it in files.namelist() if it.endswith(".dist-info/METADATA"))
        declared = message_from_bytes(files.read(metadata))["License-Expression"]
        notices = files.read(metadata.replace("METADATA", "extra_metadata/notices.txt"))
    contents = notices.decode("utf-8-sig").partition("=" * 80)[0]
    shipped = " AND ".join(re.findall(r"^  .*: (.*)$", contents, re.MULTILINE))
    assert set(declared.split(" AND ")) == set(shipped.split(" AND "))


def test_python_m_build_finds_the_installed_tool_and_not_the_folder(tmp_path):
    """The folder build/ would win if it had an __init__.py, as would a build.py beside it."""
    (tmp_path / "build").mkdir()
    (tmp_path / "build/__init__.py").touch()
    (tmp_path / "build/__main__.py").write_text("print('the tool')")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "build"]
    assert subprocess.check_output(command, cwd=ROOT, env=environment, text=True) == "the tool\n"


def play_magpie_offline(visitor, server):
    page = visitor.open("lang=cs&seed=7&speed=instant")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    server.terminate()
    server.wait()
    visitor.reload()
    page.get_by_role("searchbox").fill("magpie")
    expect(page.locator("a.tile:visible")).to_have_text([re.compile("Straka")])
    page.get_by_role("searchbox").fill("")
    visitor.go("#/rules/magpie")
    expect(page.locator("article")).to_contain_text("Součet 7 přivolá straku")
    visitor.start("magpie", ["Eva", "@hard"])
    visitor.tap_on(until=6)
    actions = visitor.actions
    visitor.reload()
    assert visitor.actions == actions
    visitor.tap_on()
    expect(page.get_by_test_id("result")).to_contain_text("Eva")
    visitor.go("#/players")
    expect(page.locator("ul.recent")).to_contain_text("Straka")
    assert visitor.errors == []


def test_an_installed_wheel_writes_the_site_and_serves_it_with_an_added_game(tmp_path, browser):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    wheel = build_wheel(tmp_path / "clone", environment)
    assert_licences_are_declared(wheel)
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs)]
    install = [*pip, "install", "--no-index", "--no-compile"]
    subprocess.run([*install, wheel], env=environment, check=True)
    (tmp_path / "clone").rename(tmp_path / "gone")

    [package] = (tmp_path / "venv").glob("[Ll]ib/**/site-packages/truhla")
    assert (package / "py.typed").is_file()
    assert (package / "locale/cs.mo").is_file()
    assert (package / "games/track/locale/cs.mo").is_file()

    truhla = shutil.which("truhla", path=programs)
    away = {"cwd": tmp_path, "env": environment | {"PATH": str(programs), "TMPDIR": str(tmp_path)}}
    subprocess.run([truhla, "build", "www"], check=True, **away)
    assert (tmp_path / "www/python/pyodide.asm.wasm").is_file()
    assert "micropip" not in (tmp_path / "www/service-worker.js").read_text("utf-8")

    example = shutil.copytree(EXAMPLE, tmp_path / "magpie", ignore=NOT_IN_A_CLONE)
    subprocess.run([*install, built(example, environment)], env=environment, check=True)
    serve = [truhla, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **away) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with closing(Visitor(browser, url)) as visitor:
                play_magpie_offline(visitor, server)
        finally:
            server.terminate()
