"""Every text exists in both languages, with the same blanks."""

from string import Formatter

import pytest

from sitegen.texts import PACKAGE, forms, source_texts, translations

SOURCE = source_texts()


def blanks(text):
    return {name for _literal, name, _spec, _conversion in Formatter().parse(text) if name}


def test_every_catalogue_is_in_use():
    assert [file for file, texts in SOURCE.items() if not len(texts)] == []


@pytest.mark.parametrize("file", SOURCE, ids=lambda it: str(it.relative_to(PACKAGE).parents[1]))
def test_every_text_has_its_translation(file):
    catalogue = translations(file)
    translated = {(it.context, it.id): it for it in catalogue if it.id}
    assert set(translated) == {(it.context, it.id) for it in SOURCE[file] if it.id}
    for message in translated.values():
        wanted = blanks(forms(message.id)[-1])
        count = catalogue.num_plurals if message.pluralizable else 1
        assert len(forms(message.string)) == count, message.id
        for form in forms(message.string):
            assert form, message.id
            # A plural's form may say "one" in words.
            optional = {"n"} if message.pluralizable else set()
            assert blanks(form) - optional == wanted - optional, message.id
