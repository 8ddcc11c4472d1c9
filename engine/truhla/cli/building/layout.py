"""What both builds know of the site's files: the one with Node, and the one that adds games."""

import json
from typing import Any

SERVICE_WORKER = "service-worker.js"
LIBRARY = "library.bin"
"""In python/: the standard library, as a deflated zip."""
MICROPIP = "micropip.zip"
"""In python/: micropip's wheel. Some hosts refuse .whl."""


def with_facts(name: str, facts: object, script: bytes) -> bytes:
    """The script after a line that sets a global. web/modules.d.ts describes them."""
    return f"self.{name}={json.dumps(facts, separators=(',', ':'))};\n".encode() + script


def split_facts(script: bytes) -> tuple[Any, bytes]:
    """What `with_facts` was given."""
    line, _, rest = script.partition(b";\n")
    return json.loads(line.partition(b"=")[2]), rest
