"""Writes notices.txt, with the licence of everything that the site ships."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sitegen.node import BuildError
from sitegen.sources import PACKAGES, ROOT, WEB, package_facts, read_text
from sitegen.wheels import MICROPIP_VERSION, micropip_files

LICENCE_FILE = re.compile(r"licen[cs]e|notice", re.IGNORECASE)
PACKAGE_IN_PATH = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)/")

# These name the ISC licence but come without its text, which another by their author has.
ISC_WITHOUT_TEXT = ("@ungap/with-resolvers", "codedent", "to-json-callback")
ISC_WITH_TEXT = "basic-devtools"

# Not among the page's bundled files: PyScript is copied, and Workbox is in the service worker.
ALSO_SHIPPED = ("@pyscript/core", "workbox-precaching", "workbox-routing")

Notice = tuple[str, str]
"""A title, and a licence's text."""


def write_notices(site: Path, bundled: Iterable[str]) -> None:
    """`bundled` is the path of every file that went into the page's script and styles."""
    names = {found[1] for path in bundled if (found := PACKAGE_IN_PATH.match(path))}
    notices = [
        ("Truhla", read_text(ROOT / "LICENSE").decode()),
        *map(package_notice, sorted(names | with_dependencies(ALSO_SHIPPED))),
        *micropip_notices(),
        *kept_notices(),
    ]
    rule = "=" * 80
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip(chr(10))}\n" for title, text in notices]
    contents = "".join(f"  {title}\n" for title, _ in notices)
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
    title = f"{name} {package_facts(name)['version']}"
    return title, "\n".join(read_text(path).decode() for path in files)


def micropip_notices() -> Iterator[Notice]:
    files = micropip_files()
    source = "Its source is at https://github.com/pyodide/micropip. It is shipped compiled.\n\n"
    own = files[f"micropip-{MICROPIP_VERSION}.dist-info/licenses/LICENSE"].decode()
    yield f"micropip {MICROPIP_VERSION}", source + own
    yield "packaging, in micropip", files["micropip/_vendored/packaging/LICENSE.BSD"].decode()


def kept_notices() -> Iterator[Notice]:
    """What comes with no licence file is in web/licences/, each under its title."""
    for path in sorted((WEB / "licences").glob("*.txt")):
        title, _, text = read_text(path).decode().partition("\n")
        yield title, text
