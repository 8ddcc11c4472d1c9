"""The gettext catalogues: finding the texts in the source, updating .po files, compiling them.

`python dev.py texts` adds new texts to the catalogues and drops unused ones.
`python dev.py texts de` also starts the catalogues of a new language.
"""

import os
import re
import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.localedata import exists
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from truhla.core.languages import SOURCE_LANGUAGE

PACKAGE = Path(__file__).parents[2] / "engine" / "truhla"

_KEYWORDS = {"_": (1,), "refuse": (1,), "plural": (1, 2), "within": ((1, "c"), 2)}
_NAMES = {"tile": "Tile", "heading": "Heading", "difference": "Relative"}
"""The contexts of the names in `entries.py`, and the classes whose second argument they are."""
_HEADER = """msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def translated_languages() -> list[str]:
    """Those that have a catalogue in the engine's own `locale` folder."""
    return sorted(it.stem for it in PACKAGE.glob("locale/*.po"))


def source_texts() -> dict[Path, Catalog]:
    """Every text in the source, by the catalogues that should translate it.

    These are in the `locale` folder of the nearest package that has one, one for each language.
    """
    found = {it.parent: Catalog() for it in sorted(PACKAGE.glob("**/locale/*.po"))}
    for file in sorted(PACKAGE.rglob("*.py")):
        texts = next(found[up / "locale"] for up in file.parents if up / "locale" in found)
        if "Texts(" in (source := file.read_text("utf-8")) or "Refusals(" in source:
            for _line, message, _comments, context in extract_from_file("python", file, _KEYWORDS):
                texts.add(message, context=context)
        if file.name == "entries.py":
            for context, call in _NAMES.items():
                for _line, name, *_rest in extract_from_file("python", file, {call: (2,)}):
                    texts.add(name, context=context)
    languages = translated_languages()
    return {folder / f"{it}.po": texts for folder, texts in found.items() for it in languages}


def _header(language: str) -> bytes:
    """The engine's own catalogue has it for all. A new language's is made from Babel's data."""
    file = PACKAGE / "locale" / f"{language}.po"
    if file.exists():
        return file.read_text("utf-8").partition("\n\n")[0].encode() + b"\n\n"
    plural_forms = get_plural(language).plural_forms
    return _HEADER.format(language=language, plural_forms=plural_forms).encode()


def translations(file: Path) -> Catalog:
    """A catalogue that is empty, or not yet there, has no texts."""
    written = file.read_bytes() if file.exists() else b""
    return read_po(BytesIO(written or _header(file.stem)), locale=file.stem, abort_invalid=True)


def compile_catalogues() -> None:
    """Write a .mo beside each .po, and a .names.mo with the names that the app needs at once."""
    for source in sorted(PACKAGE.glob("**/locale/*.po")):
        texts = translations(source)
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
    """Make a catalogue list just these texts. Returns how many are still to translate."""
    catalogue = translations(file)
    catalogue.update(texts, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.clear()
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, no_location=True)
    file.write_bytes(_header(file.stem) + body.getvalue().rstrip() + b"\n")
    return sum(not all(forms(message.string)) for message in catalogue if message.id)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A text's plural forms, or just itself."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def main(*new_languages: str) -> None:
    for language in new_languages:
        if not (re.fullmatch("[a-z]{2,3}", language) and exists(language)):
            sys.exit(f"{language!r} is not a language's code, such as de")
        if language not in (SOURCE_LANGUAGE, *translated_languages()):
            (PACKAGE / "locale" / f"{language}.po").write_bytes(_header(language))
    listed = sorted([SOURCE_LANGUAGE, *translated_languages()])
    (PACKAGE / "locale/languages.txt").write_text("\n".join(listed) + "\n", "utf-8", newline="")
    for file, texts in source_texts().items():
        if missing := update(file, texts):
            print(f"{file.relative_to(PACKAGE)}: {missing} to translate")
    compile_catalogues()


if __name__ == "__main__":
    main(*sys.argv[1:])
