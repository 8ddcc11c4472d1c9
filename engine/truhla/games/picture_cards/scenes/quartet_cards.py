"""The cards of Quartets. Each shows its three fellows under its own picture."""

from collections.abc import Iterator

from truhla.games.common.scenes.card import HEIGHT, OUTLINE, RADIUS, WIDTH, blank
from truhla.games.picture_cards.rules.quartet_clues import fellows
from truhla.games.picture_cards.scenes.faces import figure, framed
from truhla.games.picture_cards.scenes.names import picture_name
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, darker
from truhla.scenes.shapes import Shape, circle, path, rect, text

_SETS = (
    ("#b9773c", ("cow", "pig", "sheep", "hen")),
    ("#f0b52b", ("lion", "elephant", "giraffe", "monkey")),
    ("#2f9160", ("fox", "bear", "owl", "hedgehog")),
    ("#2a8fd0", ("fish", "crab", "frog", "duck")),
    ("#d2402f", ("car", "train", "aeroplane", "boat")),
    ("#8a4fb5", ("drum", "guitar", "piano", "trumpet")),
    ("#ee7fae", ("apple", "banana", "ice-cream", "birthday-cake")),
    ("#3c4a5c", ("ball", "balloon", "robot", "scooter")),
)
"""Each set's colour and pictures."""


def _picture(card: str) -> str:
    return _SETS[int(card[0]) - 1][1][fellows(card[0]).index(card)]


def card_name(card: str) -> str:
    return picture_name(_picture(card))


def quartet_card(card: str) -> Art:
    return _card(card, card_name(card).capitalize())


@art(WIDTH, HEIGHT)
def _card(card: str, name: str) -> Iterator[Shape]:
    yield blank()
    yield rect(OUTLINE.inset(3), _SETS[int(card[0]) - 1][0], RADIUS - 2)
    yield rect(Box(-43, -68, 86, 103), CARD, 5)
    yield framed(_picture(card), Box(-42, -67, 84, 84), 4)
    yield text(name, (0, 26), 12.5, INK, font="display", fit=80)
    for x, other in zip((-30, 0, 30), (it for it in fellows(card[0]) if it != card), strict=True):
        yield circle((x, 53.5), 14.2, CARD)
        yield figure(_picture(other), (x, 53.5), 0.235)


@art(WIDTH, HEIGHT)
def full_set(quartet: str) -> Iterator[Shape]:
    """A set that has been laid down, as one card with all four pictures."""
    colour, pictures = _SETS[int(quartet) - 1]
    yield blank()
    yield rect(OUTLINE.inset(3), colour, RADIUS - 2)
    for picture, cell in zip(pictures, OUTLINE.inset(8, 12).grid(2, 2, 4), strict=True):
        yield framed(picture, cell, 5)


@art(40, 40)
def token(kind: str) -> Iterator[Shape]:
    """A question, or its answer, as a sign: `ask`, `yes`, or `no`."""
    colour = {"ask": HIGHLIGHT, "yes": "#2f9160", "no": ACCENT}[kind]
    yield circle(ORIGIN, 18, colour, stroke=CARD, width=2.5, shadow=2)
    if kind == "ask":
        yield text("?", ORIGIN, 27, darker(colour, 0.8), font="display")
    else:
        d = "M-9 1-3 8 9-7" if kind == "yes" else "M-7-7 7 7M7-7-7 7"
        yield path(d, stroke=CARD, width=4.5)
