"""The games of this family, as the registry lists them."""

from truhla.entry import RANDOM_BOT, Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(
    Heading("matches", "Dice: matches and chalk", __name__, place=130), score_sheet_at=""
)

_TWO_HALVES = Heading("two-halves", "Collect, then get rid", __name__)

ENTRIES = (
    dice_game(
        46,
        Tile("greedy-hans", "Greedy Hans", age=6, aliases=("Hltavý Jenda", "Glückshaus")),
        rules_at="truhla.games.dice.matches.rules.greedy_hans:GreedyHans",
        table_at="truhla.games.dice.matches.scenes.greedy_hans:GreedyHansTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:GreedyHansAdviser",
        skills=("add",),
    ),
    dice_game(
        51,
        Tile("logs-home", "Logs into the House", age=5, aliases=("Left Centre Right", "LCR")),
        rules_at="truhla.games.dice.matches.rules.logs_home:LogsHome",
        table_at="truhla.games.dice.matches.scenes.logs_home:LogsHomeTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:LogsHomeAdviser",
    ),
    dice_game(
        59,
        Tile(
            "all-nines",
            "All Nines",
            age=6,
            aliases=("Alle Neune", "Kuželky", "Skittles"),
            relative=Relative(_TWO_HALVES, "Two dice and nine matches"),
            book_name="Všechny devítky",
        ),
        rules_at="truhla.games.dice.matches.rules.all_nines:AllNines",
        table_at="truhla.games.dice.matches.scenes.all_nines:AllNinesTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:AllNinesAdviser",
        skills=("add", "subtract"),
    ),
    dice_game(
        65,
        Tile(
            "cleaning",
            "Cleaning",
            age=6,
            aliases=("Uklízení",),
            relative=Relative(_TWO_HALVES, "Two dice and chalk dots"),
        ),
        rules_at="truhla.games.dice.matches.rules.two_halves:Cleaning",
        table_at="truhla.games.dice.matches.scenes.cleaning:CleaningTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:TwoHalvesAdviser",
        skills=("add",),
    ),
    dice_game(
        79,
        Tile(
            "mercenaries",
            "The Mercenaries’ Game",
            age=5,
            relative=Relative(_TWO_HALVES, "One die and chips"),
        ),
        rules_at="truhla.games.dice.matches.rules.two_halves:Mercenaries",
        table_at="truhla.games.dice.matches.scenes.mercenaries:MercenariesTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:TwoHalvesAdviser",
    ),
    dice_game(
        84,
        Tile("pyramid", "Pyramid", age=4),
        rules_at="truhla.games.dice.matches.rules.pyramid:Pyramid",
        table_at="truhla.games.dice.matches.scenes.pyramid:PyramidTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.matches.coach.advisers:PyramidAdviser",
        skills=("subtract",),
    ),
)
