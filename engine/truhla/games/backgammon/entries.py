"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile
from truhla.games.board.common.entries import BOARD_GAMES

FAMILY = Family(
    "tables",
    BOARD_GAMES,
    Heading("tables", "Cousins of backgammon", __name__, place=30),
    score_sheet_at="truhla.games.backgammon.score_sheets:score_sheet",
)

_PUFFS = Heading("puffs", "The Puffs", __name__)

ENTRIES = (
    Entry(
        21,
        Tile(
            "puff",
            "Puff",
            age=8,
            aliases=("Wurfzabel",),
            relative=Relative(_PUFFS, "Enter all men, race head-on"),
        ),
        rules_at="truhla.games.backgammon.rules.puff:Puff",
        table_at="truhla.games.backgammon.scenes.games:PuffTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        22,
        Tile(
            "russian-puff",
            "Russian Puff",
            age=8,
            relative=Relative(_PUFFS, "Move once two men are in"),
        ),
        rules_at="truhla.games.backgammon.rules.variants:RussianPuff",
        table_at="truhla.games.backgammon.scenes.games:RussianPuffTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        23,
        Tile("long-puff", "Long Puff", age=8, relative=Relative(_PUFFS, "Both go the same way")),
        rules_at="truhla.games.backgammon.rules.variants:LongPuff",
        table_at="truhla.games.backgammon.scenes.games:LongPuffTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        24,
        Tile(
            "toccadille",
            "Toccadille",
            age=10,
            aliases=("Tokadille", "Toccategli"),
            relative=Relative(_PUFFS, "Hits score, and the men stay"),
        ),
        rules_at="truhla.games.backgammon.rules.toccadille:Toccadille",
        table_at="truhla.games.backgammon.scenes.games:ToccadilleTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        25,
        Tile(
            "zigzag",
            "Zigzag",
            age=7,
            aliases=("Cikcak",),
            relative=Relative(_PUFFS, "One way, either die first"),
        ),
        rules_at="truhla.games.backgammon.rules.variants:Zigzag",
        table_at="truhla.games.backgammon.scenes.games:ZigzagTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        26,
        Tile(
            "reverse-puff",
            "Reverse Puff",
            age=9,
            relative=Relative(_PUFFS, "Men stand singly on your side"),
        ),
        rules_at="truhla.games.backgammon.rules.variants:ReversePuff",
        table_at="truhla.games.backgammon.scenes.games:ReversePuffTable",
        bot_at="truhla.games.backgammon.bots.bot:PuffBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        27,
        Tile("backgammon", "Backgammon", age=8, aliases=("Tavla", "Tables"), best_known=6),
        rules_at="truhla.games.backgammon.rules.backgammon:Backgammon",
        table_at="truhla.games.backgammon.scenes.games:BackgammonTable",
        bot_at="truhla.games.backgammon.bots.backgammon_bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
        study_at="truhla.games.backgammon.scenes.study:BackgammonStudy",
    ),
)
