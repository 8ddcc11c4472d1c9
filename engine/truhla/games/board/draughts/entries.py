"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile
from truhla.games.board.common.entries import BOARD_GAMES, SHELF

FAMILY = Family("draughts", BOARD_GAMES, SHELF)

_VARIANTS = Heading("like-draughts", "Other kinds of draughts", __name__)

ENTRIES = (
    Entry(
        4,
        Tile(
            "draughts",
            "Draughts",
            age=6,
            aliases=("Checkers", "Česká dáma", "Ruská dáma", "Americká dáma", "Brazilská dáma"),
            best_known=2,
        ),
        rules_at="truhla.games.board.draughts.rules.draughts:Draughts",
        table_at="truhla.games.board.draughts.scenes.draughts:DraughtsTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
        study_at="truhla.games.board.draughts.scenes.study:DraughtsStudy",
        puzzle_at="truhla.games.board.draughts.puzzles:Combinations",
    ),
    Entry(
        5,
        Tile(
            "giveaway",
            "Giveaway Draughts",
            age=6,
            aliases=(
                "Dravá dáma",
                "Obrácená dáma",
                "Žravka",
                "Suicide Checkers",
                "Losing Draughts",
            ),
            relative=Relative(_VARIANTS, "Lose all your men to win"),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:Giveaway",
        table_at="truhla.games.board.draughts.scenes.variants:GiveawayTable",
        bot_at="truhla.games.board.draughts.bots.draughts:GiveawayBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:GiveawayAdviser",
        study_at="truhla.games.board.draughts.scenes.study:DraughtsStudy",
    ),
    Entry(
        9,
        Tile(
            "italian-draughts",
            "Italian Draughts",
            age=8,
            aliases=("Italská dáma", "Dama italiana", "Italian Checkers"),
            relative=Relative(_VARIANTS, "A man cannot take a king"),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:ItalianDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:ItalianTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
        study_at="truhla.games.board.draughts.scenes.study:DraughtsStudy",
    ),
    Entry(
        10,
        Tile(
            "english-draughts",
            "English Draughts",
            age=7,
            relative=Relative(_VARIANTS, "Kings also move straight"),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:EnglishDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:EnglishTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
        study_at="truhla.games.board.draughts.scenes.study:DraughtsStudy",
    ),
    Entry(
        11,
        Tile(
            "french-draughts",
            "French Draughts",
            age=7,
            aliases=("Zvědavá dáma",),
            relative=Relative(_VARIANTS, "Men also capture backwards"),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:FrenchDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:FrenchTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
        study_at="truhla.games.board.draughts.scenes.study:DraughtsStudy",
    ),
)
