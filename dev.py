"""Run, test, check and build Truhla. Needs only Python 3.11+ and Node 20+.

python dev.py serve [--port N] [--no-open]    build the app and open it
python dev.py test [PYTEST ARGUMENTS]         all tests, the browser's included
python dev.py test --family NAME              only what concerns one family, such as dice/daring
python dev.py check                           linters, formatters and type checkers
python dev.py format [PATH ...]               let the linters and formatters fix what they can
python dev.py build DIR [--only GAME_ID ...]  write the static site
python dev.py gallery|texts|benchmark ...     screenshots; translations; the bots' strength
python dev.py make NAME ...                   tables, weights or measures, by build/generate/NAME.py
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
BIOME = WEB / "node_modules/@biomejs/biome/bin/biome"
TSC = WEB / "node_modules/typescript/bin/tsc"

Command = Sequence["str | Path"]


def environment() -> dict[str, str]:
    # The project is not installed, so worktrees can share one .venv and keep their own sources.
    sources = os.pathsep.join(str(ROOT / name) for name in ("engine", "build", "tests", "e2e"))
    return {**os.environ, "PYTHONPATH": sources, "PYTHONUTF8": "1"}


def run(command: Command, folder: Path | None = None) -> int:
    return subprocess.call(command, cwd=folder, env=environment())


def run_quietly(command: Command, folder: Path) -> subprocess.CompletedProcess[str]:
    """Run a command and keep all that it prints, so that several can run side by side."""
    return subprocess.run(
        command,
        cwd=folder,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )


def hand_over(command: Command) -> int:
    """Run a last command that stops when this process is told to."""
    if os.name != "nt":
        os.execve(command[0], [str(word) for word in command], environment())
    return run(command)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(
        f"Building Truhla needs Node.js 20 or newer (https://nodejs.org): {name} is not on PATH."
    )


def install(folder: Path, wanted: str, *commands: Command) -> None:
    """Run the commands unless the stamp in the folder says that they made what is wanted."""
    stamp = folder / ".installed"
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    if stamp.is_file() and stamp.read_text() == digest:
        return
    print(f"Installing into {folder.relative_to(ROOT)} ...", flush=True)
    for command in commands:
        if run(command, WEB):
            sys.exit(f"This failed: {' '.join(map(str, command))}")
    stamp.write_text(digest)


def install_node_packages() -> None:
    lock = (WEB / "package-lock.json").read_text("utf-8")
    install(WEB / "node_modules", lock, [program("npm"), "ci", "--include=dev"])


def prepare() -> None:
    import tomllib  # Not at the top, so that an older Python gets as far as being told so.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = project["optional-dependencies"]["dev"]
    install_node_packages()
    make_venv: list[Command] = []
    if not (PYTHON.exists() and (VENV / ".installed").exists()):
        (VENV / ".installed").unlink(missing_ok=True)
        make_venv = [[sys.executable, "-m", "venv", VENV]]
    pip: Command = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *packages]
    install(VENV, " ".join(packages), *make_venv, pip)


def serve(arguments: list[str]) -> int:
    built = run([PYTHON, "-m", "sitegen", ROOT / "engine/truhla/site"])
    if not built:
        print("A browser that has an older build shows this one after Shift+reload.", flush=True)
    return built or hand_over([PYTHON, "-m", "truhla", "serve", *arguments])


def test(arguments: list[str]) -> int:
    return run([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments], ROOT)


def check(arguments: list[str]) -> int:
    if arguments:
        sys.exit("check takes no arguments")
    node = program("node")
    checks: dict[str, tuple[Command, Path]] = {
        "ruff check": ([PYTHON, "-m", "ruff", "check"], ROOT),
        "ruff format": ([PYTHON, "-m", "ruff", "format", "--check"], ROOT),
        "mypy": ([PYTHON, "-m", "mypy"], ROOT),
        "lint-imports": ([PROGRAMS / "lint-imports"], ROOT),
        "tsc": ([node, TSC, "--project", "."], WEB),
        "tsc (tools)": ([node, TSC, "--project", "tools"], WEB),
        "biome": ([node, BIOME, "check", "--error-on-warnings"], WEB),
    }
    failed = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running = {name: pool.submit(run_quietly, *it) for name, it in checks.items()}
        for name, future in running.items():
            done = future.result()
            print(f"== {name}\n{done.stdout}", end="", flush=True)
            if done.returncode:
                failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def reformat(arguments: list[str]) -> int:
    paths = [Path(argument).resolve() for argument in arguments] or [ROOT, WEB]
    python = [path for path in paths if path.is_dir() or path.suffix == ".py"]
    web = [path for path in paths if path.is_relative_to(WEB) and path.suffix != ".py"]
    codes = [0]
    if python:
        codes.append(run([PYTHON, "-m", "ruff", "check", "--fix-only", *python], ROOT))
        codes.append(run([PYTHON, "-m", "ruff", "format", *python], ROOT))
    if web:
        codes.append(run([program("node"), BIOME, "check", "--write", *web], WEB))
    return max(codes)


def script(*start: str | Path) -> Callable[[list[str]], int]:
    return lambda arguments: run([PYTHON, *start, *arguments])


def make(arguments: list[str]) -> int:
    names = sorted(it.stem for it in (ROOT / "build/generate").glob("[a-z]*.py"))
    if not arguments or arguments[0] not in names:
        sys.exit(f"make takes one of: {', '.join(names)}")
    return run([PYTHON, "-m", f"generate.{arguments[0]}", *arguments[1:]], ROOT)


TASKS: dict[str, Callable[[list[str]], int]] = {
    "serve": serve,
    "test": test,
    "check": check,
    "format": reformat,
    "build": script("-m", "sitegen"),
    "make": make,
    "gallery": script(ROOT / "build/gallery.py"),
    "texts": script("-m", "sitegen.texts"),
    "benchmark": script("-m", "benchmark"),
}


def main(task: str = "--help", *arguments: str) -> int:
    if task not in TASKS:
        print(__doc__)
        return 0 if task in ("-h", "--help") else 2
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run before anything is installed
        sys.exit("Truhla needs Python 3.11 or newer.")
    try:
        prepare()
        return TASKS[task](list(arguments))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
