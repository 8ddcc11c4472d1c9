"""Charade words as pictures, for a mime who cannot read yet.

They are the shared drawings. Another language names them in `words/<language>/pictures.txt`, in
lines such as `cat = kočka`.
"""

from collections.abc import Iterator
from functools import cache

from truhla.core.languages import LANGUAGES, SOURCE_LANGUAGE
from truhla.core.resources import read_resource
from truhla.games.common.scenes.drawings import drawing, drawings
from truhla.scenes.art import art
from truhla.scenes.shapes import Shape

SIDE = 100


@cache
def _english_words(language: str) -> dict[str, str]:
    """Each picture's English word, by its word in this language."""
    if language == SOURCE_LANGUAGE:
        return {word: word for word in drawings()}
    text = read_resource("truhla.games.charades", f"words/{language}/pictures.txt").decode()
    pairs = (line.split(" = ") for line in text.splitlines() if line)
    return {word: english for english, word in pairs}


def pictured(language: str) -> list[str]:
    return list(_english_words(language))


def has_picture(word: str) -> bool:
    return any(word in _english_words(it) for it in LANGUAGES)


@art(SIDE, SIDE)
def picture(word: str) -> Iterator[Shape]:
    english = next(words[word] for words in map(_english_words, LANGUAGES) if word in words)
    yield from drawing(english)
