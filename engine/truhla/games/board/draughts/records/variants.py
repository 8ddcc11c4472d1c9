"""How a PDN game names its rules: by `GameType`, by `Variant`, or by our own `Rules` tag."""

import re
from collections.abc import Mapping

from truhla.core.options import Value
from truhla.core.record_format import RecordError, Variant, lacking
from truhla.core.refusal import Refusals, quoted
from truhla.games.board.draughts.entries import ENTRIES
from truhla.games.board.draughts.rules.draughts import Draughts

refuse = Refusals(__name__)

CZECH, AMERICAN = Variant("draughts", "czech"), Variant("draughts", "american")
ITALIAN = Variant("italian-draughts", "federation")
GAME_TYPES = {
    "29,W,8,8,A0,0": CZECH,
    "21,B,8,8,N1,0": AMERICAN,
    "25,W,8,8,A0,0": Variant("draughts", "russian"),
    "26,W,8,8,A0,0": Variant("draughts", "brazilian"),
    "22,W,8,8,N2,1": ITALIAN,
}
"""In the order in which they are tried on a file that names none."""
GAMES = {entry.id: entry for entry in ENTRIES}
INTERNATIONAL = refuse("International draughts (10×10)")

_OURS = {text.partition(",")[0]: variant for text, variant in GAME_TYPES.items()}
_TYPE_OF = {(it.game, it.preset): text for text, it in GAME_TYPES.items()}
_OTHERS = {
    "0": refuse("Chess"),
    "20": INTERNATIONAL,
    "23": refuse("Pool checkers"),
    "24": refuse("Spanish draughts"),
    "27": refuse("Canadian draughts (12×12)"),
    "28": refuse("Portuguese draughts"),
    "30": refuse("Turkish draughts"),
    "31": refuse("Thai draughts"),
    "40": refuse("Frisian draughts (10×10)"),
    "41": refuse("Spantsiretti draughts (10×8)"),
    "50": refuse("Othello"),
}
_WORDS = {
    **{str(name).split()[0].lower(): number for number, name in _OTHERS.items()},
    "czech": "29",
    "english": "21",
    "american": "21",
    "checkers": "21",
    "russian": "25",
    "brazilian": "26",
    "italian": "22",
}
_MARK = "truhla"


def rules_of(variant: Variant) -> Draughts:
    game = GAMES[variant.game].rules(None, variant.preset, variant.options)
    assert isinstance(game, Draughts)
    return game


def named_in(tags: Mapping[str, str]) -> Variant | None:
    """The rules that a game's tags name. Raises a RecordError if we lack them."""
    if tags.get("Rules", "").lower().startswith(_MARK + " "):
        return _from_rules_tag(tags["Rules"])
    number, *details = _game_type(tags)
    if not number.isdecimal():
        words = re.findall("[a-z]+", f"{number} {tags.get('Variant', '')}".lower())
        number = next((it for word, it in _WORDS.items() if word in words), "")
    if number and number not in _OURS:
        raise lacking(_OTHERS.get(number, f"GameType {number[:9]}"))
    if len(details) > 2 and details[1:3] != ["8", "8"]:
        raise lacking("×".join(details[1:3])[:20])
    return _OURS.get(number)


def corner_in(tags: Mapping[str, str]) -> int | None:
    """Where on our board the tags put square 1, if they say."""
    found = re.fullmatch("n([0-3])(?:,([01]))?", ",".join(_game_type(tags)[4:]))
    return int(found[1]) ^ int(found[2] or 0) if found else None


def _game_type(tags: Mapping[str, str]) -> list[str]:
    return [it.strip() for it in tags.get("GameType", "").lower().split(",")]


def tags_for(game: Draughts) -> dict[str, str]:
    """`GameType` where other programs know the rules, and `Rules` where it does not say all."""
    name = next(name for name, entry in GAMES.items() if entry.rules is type(game))
    usual = game.settle(game.preset)
    changed = [f"{key}={it}".lower() for key, it in game.options.items() if it != usual[key]]
    tags = {}
    if game.capture != "free" and (game_type := _TYPE_OF.get((name, game.preset))):
        tags["GameType"] = game_type
    if changed or not tags:
        tags["Rules"] = " ".join([_MARK, name, game.preset, *changed])
    return tags


def _from_rules_tag(text: str) -> Variant:
    switches: dict[str, Value] = {"true": True, "false": False}
    try:
        _mark, game, preset, *pairs = text.lower().split()
        options = {
            key: int(it) if it.isdecimal() else switches.get(it, it)
            for key, it in (pair.split("=") for pair in pairs)
        }
        variant = Variant(game, preset, options)
        rules_of(variant)
    except (KeyError, ValueError):
        raise RecordError(refuse("These rules are unknown: {rules}", rules=quoted(text))) from None
    return variant
