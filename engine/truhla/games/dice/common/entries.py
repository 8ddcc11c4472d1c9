"""What the `entries` module of a dice family is written with."""

from truhla.entry import Entry, Family, Heading, Skill, Tile

_DICE = Heading("dice", "Dice", __name__, place=20, aliases=("Kostkové", "S kostkami"))
UPS_AND_DOWNS = Heading("ups-and-downs", "Ups and downs", __name__)
"""Games of two families, whose names are easily confused."""


def dice_family(
    shelf: Heading, score_sheet_at: str = "truhla.games.dice.common.score_sheets:dice_pad"
) -> Family:
    return Family("dice", _DICE, shelf, score_sheet_at=score_sheet_at)


def dice_game(
    number: int,
    tile: Tile,
    rules_at: str,
    *,
    table_at: str = "truhla.games.dice.common.scenes.default_table:DefaultTable",
    bot_at: str = "truhla.games.dice.common.bots.default_bot:DefaultBot",
    adviser_at: str = "truhla.games.dice.common.coach.default_adviser:DefaultAdviser",
    more_tiles: tuple[Tile, ...] = (),
    skills: tuple[Skill, ...] = (),
    in_book: bool = True,
    puzzle_at: str = "",
) -> Entry:
    """An entry that needs only its rules: the table, bot and adviser suit any dice game."""
    return Entry(
        number,
        tile,
        rules_at,
        table_at,
        bot_at,
        adviser_at,
        more_tiles,
        skills,
        in_book,
        puzzle_at=puzzle_at,
    )
