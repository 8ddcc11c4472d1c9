"""The fonts of web/styles/fonts.css, with only the letters and weights that the app needs."""

import json
from string import digits

from sitegen import cache
from sitegen.node import run_tool
from sitegen.sources import PACKAGES, package_facts

SANS = {"min": 400, "max": 700}
# Up to Latin Extended-A, then punctuation, arrows and the minus. The system's font has others.
LETTERS = "".join(map(chr, (*range(0x20, 0x180), *range(0x2000, 0x2216))))
FONTS = (
    ("fraunces", ("latin", "latin-ext"), 650, LETTERS),
    ("atkinson-hyperlegible-next", ("latin", "latin-ext"), SANS, LETTERS),
    ("figtree", ("latin",), SANS, digits),
)
"""Each one's name, files, weights and letters."""


def cut_fonts() -> dict[str, str]:
    """Each in base64, by its file's name."""
    paths, fonts = [], []
    for name, parts, weights, letters in FONTS:
        for part in parts:
            path = PACKAGES / f"@fontsource-variable/{name}/files/{name}-{part}-wght-normal.woff2"
            paths.append(path)
            fonts.append({"path": str(path), "letters": letters, "weights": weights})
    recipe = package_facts("subset-font")["version"], repr(FONTS)
    slot = cache.slot("fonts", *recipe, *(path.read_bytes() for path in paths))
    cache.cached(slot, lambda: json.dumps(run_tool("fonts", fonts)).encode())
    return dict(zip((path.name for path in paths), json.loads(slot.read_bytes()), strict=True))
