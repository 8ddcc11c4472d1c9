"""Runs the steps that need Node, which are in web/tools/."""

import json
import shutil
import subprocess
import sys
from typing import Any

from sitegen.sources import WEB


class BuildError(Exception):
    """A failure whose message says all that the person building needs."""


def run_tool(name: str, request: object) -> Any:
    node = shutil.which("node")
    if node is None:
        raise BuildError("building the site needs Node.js 20 or newer, and it is not on PATH")
    done = subprocess.run(
        [node, WEB / "tools" / f"{name}.mjs"],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
        cwd=WEB,
        check=False,
    )
    if done.returncode:
        raise BuildError(done.stderr.strip())
    sys.stderr.write(done.stderr)
    return json.loads(done.stdout)
