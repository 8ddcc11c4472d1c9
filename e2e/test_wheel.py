"""The wheel, installed where there is neither a checkout nor Node."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from email import message_from_bytes

from sitegen import cache
from sitegen.sources import PACKAGES, ROOT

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
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=clone, env=environment, check=True)
    [wheel] = clone.glob("dist/*.whl")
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


def test_an_installed_wheel_serves_the_app_and_writes_the_site(tmp_path, browser):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    wheel = build_wheel(tmp_path / "clone", environment)
    assert_licences_are_declared(wheel)
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs)]
    subprocess.run([*pip, "install", "--no-index", wheel], env=environment, check=True)
    (tmp_path / "clone").rename(tmp_path / "gone")

    [package] = (tmp_path / "venv").glob("[Ll]ib/**/site-packages/truhla")
    assert (package / "py.typed").is_file()
    assert (package / "locale/cs.mo").is_file()
    assert (package / "games/track/locale/cs.mo").is_file()

    truhla = shutil.which("truhla", path=programs)
    away = {"cwd": tmp_path, "env": environment | {"PATH": str(programs)}}
    subprocess.run([truhla, "build", "www"], check=True, **away)
    assert (tmp_path / "www/python/pyodide.asm.wasm").is_file()

    serve = [truhla, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **away) as server:
        try:
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
                page.wait_for_selector("html[data-ready]", timeout=120_000)
        finally:
            server.terminate()
