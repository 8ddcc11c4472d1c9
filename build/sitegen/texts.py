"""The gettext catalogues: finding the texts in the source, updating .po files, compiling them.

`python dev.py texts` adds new texts to the Czech catalogues and drops unused ones.
"""

import os
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[2] / "engine" / "truhla"

_KEYWORDS = {"_": (1,), "refuse": (1,), "plural": (1, 2), "within": ((1, "c"), 2)}
_NAMES = {"tile": "Tile", "heading": "Heading"}
"""The contexts of the names in `entries.py`, and the classes whose second argument they are."""
_HEADER = """msgid ""
msgstr ""
"Language: cs\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);\\n"

"""


def catalogue_files() -> list[Path]:
    return sorted(PACKAGE.glob("**/locale/cs.po"))


def source_texts() -> dict[Path, Catalog]:
    """Every text in the source, by the catalogue of the nearest package that has one."""
    found = {file: Catalog() for file in catalogue_files()}
    for file in sorted(PACKAGE.rglob("*.py")):
        nearest = next(it for up in file.parents if (it := up / "locale/cs.po") in found)
        if "Texts(" in (source := file.read_text("utf-8")) or "Refusals(" in source:
            for _line, message, _comments, context in extract_from_file("python", file, _KEYWORDS):
                found[nearest].add(message, context=context)
        if file.name == "entries.py":
            for context, call in _NAMES.items():
                for _line, name, *_rest in extract_from_file("python", file, {call: (2,)}):
                    found[nearest].add(name, context=context)
    return found


def czech_texts(file: Path) -> Catalog:
    written = file.read_bytes() or _HEADER.encode()
    return read_po(BytesIO(written), locale="cs", abort_invalid=True)


def compile_catalogues() -> None:
    """Write a .mo beside each .po, and a .names.mo with the names that the app needs at once."""
    for source in catalogue_files():
        texts = czech_texts(source)
        names = Catalog(texts.locale)
        for message in [it for it in texts if it.context in _NAMES]:
            names[message.id] = message
            texts.delete(message.id, message.context)
        _compile(texts, source.with_suffix(".mo"))
        if len(names):
            _compile(names, source.with_suffix(".names.mo"))


def _compile(catalogue: Catalog, target: Path) -> None:
    # Babel stamps the present time unless it is given one, and builds must be reproducible.
    catalogue.creation_date = catalogue.revision_date = datetime.fromtimestamp(0, UTC)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    if not target.exists() or target.read_bytes() != compiled.getvalue():
        # Replaced whole, because parallel test runs read it meanwhile.
        draft = target.with_suffix(f".{os.getpid()}.mo")
        draft.write_bytes(compiled.getvalue())
        draft.replace(target)


def update(file: Path, texts: Catalog) -> int:
    """Make a Czech catalogue list just these texts. Returns how many lack their Czech."""
    czech = czech_texts(file)
    czech.update(texts, no_fuzzy_matching=True)
    for message in czech:
        message.flags.clear()
    body = BytesIO()
    write_po(body, czech, width=0, omit_header=True, ignore_obsolete=True, no_location=True)
    file.write_bytes(_HEADER.encode() + body.getvalue().rstrip() + b"\n")
    return sum(not all(forms(message.string)) for message in czech if message.id)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A text's plural forms, or just itself."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


if __name__ == "__main__":
    for catalogue, texts in source_texts().items():
        if missing := update(catalogue, texts):
            print(f"{catalogue.relative_to(PACKAGE)}: {missing} to translate")
    compile_catalogues()
