"""Blank score sheets, for playing with real dice and a pencil. Each fills one A4 page."""

from typing import Any

from truhla.app.setup.house_rules import HouseRules
from truhla.app.ui.elements import Node, el
from truhla.core.game import Game
from truhla.games.dice.common.rules.rounds import RoundsWon
from truhla.games.dice.drawing.scenes.sheets import SheetsTable
from truhla.games.dice.sheets.rules.sheet import GoodTen
from truhla.games.dice.sheets.rules.vabank import Vabank
from truhla.games.dice.sheets.rules.yatzy import BONUS_FROM, EXTRA_YATZY, UPPER, TwoHalves
from truhla.games.dice.sheets.scenes.sheet_words import box_name
from truhla.scenes.frame import Framer
from truhla.scenes.scene import Scene
from truhla.text import Texts, number

_ = Texts(__name__)

ROWS_ON_A_PAGE = 24
COLUMNS = 6
_FIGURES = 9
_FIGURE_SIZE = (132, 146)


def score_sheet(house: HouseRules) -> Node | None:
    """None for a game whose board or tokens keep the score."""
    game, table = house.game, house.entry.table(house.game)
    if isinstance(game, TwoHalves):
        return _two_halves(game)
    if isinstance(table, SheetsTable):
        return _figures(table)
    if isinstance(game, GoodTen):
        rows = [_row(box_name(box)) for box in game.boxes]
        return _pad("", [*rows, _row(_("Total"), kind="sum")])
    counted = {"target", "chips", "match_to"} & game.options.keys()
    if house.entry.shelf.id == "matches" or not (counted or hasattr(game, "rounds")):
        return None
    return _rounds(house)


def _rounds(house: HouseRules) -> Node:
    game: Game[Any] = house.game
    columns, family = min(COLUMNS, house.seats[-1]), house.entry.family
    rounds = COLUMNS if isinstance(game, Vabank) else getattr(game, "rounds", 0)
    if "rounds" in game.options.keys() - house.options.keys():
        rounds = 0  # These rules play one deal at a time, for as long as people like.
    chips = game.options.get("chips") if family == "dice" and "target" not in game.options else 0
    # Where chips only settle the bets afterwards, it is the points that are written down.
    staked = chips and house.entry.shelf.id != "throws"
    first = [_row(_("Chips at the start"), "", columns, number(int(chips or 0)))] if staked else []
    total = _("Chips at the end") if staked else _("Total")
    last = _row(_("Rounds won") if isinstance(game, RoundsWon) else total, "", columns, kind="sum")
    if target := game.options.get("target"):
        last = _row(total, _("Target: {n}", n=target), columns, kind="sum")
    kind = "digits" if house.entry.shelf.id == "sheets" and not staked else ""
    numbers = range(1, (rounds or ROWS_ON_A_PAGE - 2 - len(first)) + 1)
    heading = {"cards": _("Deal"), "tables": _("Game")}.get(family, _("Round"))
    rows = [*first, *(_row(f"{n}.", "", columns, kind=kind) for n in numbers), last]
    return _pad(heading, rows, columns)


def _two_halves(game: TwoHalves) -> Node:
    six_dice, any_sum = game.holds.dice == 6, _("the sum of all dice")
    alike = _("the sum of those dice") if six_dice else any_sum
    examples = {
        "full-house": (2, 2, 3, 3, 3),
        "small-straight": (1, 2, 3, 4, 4),
        "large-straight": (1, 2, 3, 4, 5),
        "yatzy": (1,) * 5,
        "small-road": (1, 2, 3, 4, 5, 5),
        "large-road": (1, 2, 3, 4, 5, 6),
        "game": (1,) * 6,
    }

    def worth(box: str) -> str:
        if box not in examples:
            return any_sum if box == "chance" else alike
        return _("{n} points", n=game.worths(examples[box])[game.boxes.index(box)])

    bonus = _("{n} points for {least} or more", n=game.prize, least=BONUS_FROM)
    rows = [
        *(_row(box_name(box), _("each {n} counts", n=face)) for face, box in enumerate(UPPER, 1)),
        _row(_("Upper half"), kind="sum"),
        _row(_("Bonus"), bonus, kind="sum"),
        *(_row(box_name(box), worth(box)) for box in game.boxes[len(UPPER) :]),
    ]
    if game.options.get("extra_yatzy"):
        rows.append(_row(_("Extra Yatzy"), _("{n} points", n=EXTRA_YATZY)))
    return _pad("", [*rows, _row(_("Lower half"), kind="sum"), _row(_("Total"), kind="sum")])


def _figures(table: SheetsTable[Any]) -> Node:
    scene = Scene(*_FIGURE_SIZE)
    table.blank(scene)
    card = el("div", el("small", _("Name")), el("picture", frame=Framer().frame(scene)))
    return el("div.figures", *[card] * _FIGURES)


def _row(
    name: str, hint: str = "", columns: int = COLUMNS, written: str = "", *, kind: str = ""
) -> Node:
    head = el("th", name, el("small", hint) if hint else None, scope="row")
    cell = el("td", el("i") if kind == "digits" else written)
    return el(f"tr.{kind}", head, *[cell] * columns)


def _pad(heading: str, rows: list[Node], columns: int = COLUMNS) -> Node:
    """As many copies of a grid as the page has room for, with a column for each player."""
    players = [el("th", el("small", _("Name")), scope="col")] * columns
    head = el("thead", el("tr", el("th", heading, scope="col") if heading else el("td"), *players))
    grid = el("table", head, el("tbody", *rows))
    copies = max(1, ROWS_ON_A_PAGE // (len(rows) + 1))
    return el("div.pad", *[grid] * copies, style={"--rows": copies * (len(rows) + 1)})
