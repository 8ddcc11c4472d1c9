import subprocess
import sys
from pathlib import Path

from sitegen.packs import CORE, home_of
from sitegen.sources import ENGINE

LIST_MODULES = """
import sys, truhla.app.worker
print(*(it.__file__ for name, it in sys.modules.items() if name.startswith("truhla")), sep="\\n")
"""


def test_the_start_opens_no_pack_but_the_core():
    listed = subprocess.check_output([sys.executable, "-c", LIST_MODULES], cwd=ENGINE.parent)
    files = [Path(it).relative_to(ENGINE.parent).as_posix() for it in listed.decode().splitlines()]
    assert "truhla/scenes/props/animals.py" in files
    assert [name for name in files if home_of(name) != CORE] == []
