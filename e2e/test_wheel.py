"""The wheel, installed where there is neither a checkout nor Node."""

import os
import re
import shutil
import subprocess
import sys
import venv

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


def test_an_installed_wheel_serves_the_app_and_writes_the_site(tmp_path, browser):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    wheel = build_wheel(tmp_path / "clone", environment)
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs)]
    subprocess.run([*pip, "install", "--no-index", wheel], env=environment, check=True)
    (tmp_path / "clone").rename(tmp_path / "gone")

    [package] = (tmp_path / "venv").glob("[Ll]ib/**/site-packages/truhla")
    assert (package / "py.typed").is_file()
    assert list(package.glob("text/**/*.mo"))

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
