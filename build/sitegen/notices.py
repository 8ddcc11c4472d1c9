"""Writes notices.txt, with the licence of everything that the site ships."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template
from typing import NamedTuple

from sitegen.micropip import MICROPIP_VERSION, micropip_files
from sitegen.node import BuildError
from sitegen.sources import PACKAGES, PYODIDE, ROOT, WEB, package_facts, read_text

LICENCE_FILE = re.compile(r"licen[cs]e|notice", re.IGNORECASE)
PACKAGE_IN_PATH = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)/")

# These name the ISC licence but come without its text, which another by their author has.
ISC_WITHOUT_TEXT = ("@ungap/with-resolvers", "codedent", "to-json-callback")
ISC_WITH_TEXT = "basic-devtools"

# Not among the page's bundled files: PyScript is copied, and Workbox is in the service worker.
ALSO_SHIPPED = ("@pyscript/core", "workbox-precaching", "workbox-routing")


class Notice(NamedTuple):
    title: str
    licence: str
    """An SPDX expression. The one in pyproject.toml must cover it, as the wheel holds the site."""
    text: str


def write_notices(site: Path, bundled: Iterable[str]) -> None:
    """`bundled` is the path of every file that went into the page's script and styles."""
    names = {found[1] for path in bundled if (found := PACKAGE_IN_PATH.match(path))}
    notices = [
        Notice("Truhla", "MIT", read_text(ROOT / "LICENSE").decode()),
        *map(package_notice, sorted(names | with_dependencies(ALSO_SHIPPED))),
        *micropip_notices(),
        *kept_notices(),
    ]
    rule = "=" * 80
    sections = [f"{rule}\n{it.title}\n{rule}\n\n{it.text.strip(chr(10))}\n" for it in notices]
    contents = "".join(f"  {it.title}: {it.licence}\n" for it in notices)
    whole = "\n\n".join(
        [f"The licences of Truhla and of all that it ships\n\n{contents}", *sections]
    )
    # The byte-order mark names the encoding on hosts that do not.
    (site / "notices.txt").write_bytes(whole.encode("utf-8-sig"))


def with_dependencies(names: Iterable[str]) -> set[str]:
    found = set(names)
    for name in names:
        found |= with_dependencies(package_facts(name).get("dependencies", ()))
    return found


def package_notice(name: str) -> Notice:
    folder = PACKAGES / (ISC_WITH_TEXT if name in ISC_WITHOUT_TEXT else name)
    files = sorted(path for path in folder.iterdir() if LICENCE_FILE.match(path.name))
    if not files:
        raise BuildError(f"the npm package {name} is shipped but has no licence file")
    facts = package_facts(name)
    text = "\n".join(read_text(path).decode() for path in files)
    return Notice(f"{name} {facts['version']}", facts["license"].replace("APACHE", "Apache"), text)


def micropip_notices() -> Iterator[Notice]:
    files = micropip_files()
    source = "Its source is at https://github.com/pyodide/micropip. It is shipped compiled.\n\n"
    own = files[f"micropip-{MICROPIP_VERSION}.dist-info/licenses/LICENSE"].decode()
    yield Notice(f"micropip {MICROPIP_VERSION}", "MPL-2.0", source + own)
    vendored = files["micropip/_vendored/packaging/LICENSE.BSD"].decode()
    yield Notice("packaging, in micropip", "BSD-2-Clause", vendored)


def kept_notices() -> Iterator[Notice]:
    """What comes with no licence file is in web/licences/, under its title and its licence."""
    built_from = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    versions = {
        "pyodide": package_facts("pyodide")["version"],
        "python": built_from["python"],
        "emscripten": built_from["platform"].removeprefix("emscripten_").replace("_", "."),
    }
    for path in sorted((WEB / "licences").glob("*.txt")):
        title, licence, text = read_text(path).decode().split("\n", 2)
        yield Notice(Template(title).substitute(versions), licence, text)
