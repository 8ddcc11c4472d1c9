"""The games of this family, as the registry lists them."""

from truhla.entry import Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("holding", "Dice: hold and throw again", __name__, place=80))

_CHICAGO = Heading("chicago", "Chicago", __name__)
_MAXES = Heading("maxes", "Three dice, for chips", __name__)

ENTRIES = (
    dice_game(
        28,
        Tile("ten-thousand", "Ten Thousand", age=7, aliases=("10000", "10 000", "Desetitisícovka")),
        rules_at="truhla.games.dice.holding.rules.totals:TenThousand",
        table_at="truhla.games.dice.holding.scenes.totals:TenThousandTable",
        bot_at="truhla.games.dice.holding.bots.totals:TenThousandBot",
        adviser_at="truhla.games.dice.holding.coach.totals:TenThousandAdviser",
        skills=("add",),
    ),
    dice_game(
        31,
        Tile(
            "chicago-1",
            "Chicago No. 1",
            age=7,
            aliases=("Chicago 1",),
            relative=Relative(_CHICAGO, "Five dice, a race to 1,000"),
        ),
        rules_at="truhla.games.dice.holding.rules.totals:ChicagoOne",
        table_at="truhla.games.dice.holding.scenes.totals:ChicagoOneTable",
        bot_at="truhla.games.dice.holding.bots.totals:ChicagoOneBot",
        adviser_at="truhla.games.dice.holding.coach.totals:ChicagoOneAdviser",
        skills=("add",),
    ),
    dice_game(
        32,
        Tile(
            "chicago-2",
            "Chicago No. 2",
            age=8,
            aliases=("Chicago 2", "Pivní tácky"),
            relative=Relative(_CHICAGO, "Three dice, the lowest takes a mat"),
        ),
        rules_at="truhla.games.dice.holding.rules.contests:ChicagoTwo",
        table_at="truhla.games.dice.holding.scenes.contests:ChicagoTwoTable",
        bot_at="truhla.games.dice.holding.bots.contests:ChicagoTwoBot",
        adviser_at="truhla.games.dice.holding.coach.contests:ContestAdviser",
        skills=("add",),
    ),
    dice_game(
        37,
        Tile(
            "max-and-moritz",
            "Max and Moritz",
            age=7,
            aliases=("Max und Moritz", "Vhození a vyhození"),
            relative=Relative(_MAXES, "Get rid of your chips"),
        ),
        rules_at="truhla.games.dice.holding.rules.contests:MaxAndMoritz",
        table_at="truhla.games.dice.holding.scenes.contests:MaxAndMoritzTable",
        bot_at="truhla.games.dice.holding.bots.contests:MaxAndMoritzBot",
        adviser_at="truhla.games.dice.holding.coach.contests:ContestAdviser",
    ),
    dice_game(
        52,
        Tile(
            "max",
            "Max",
            age=8,
            aliases=("General Max", "Generál Max"),
            relative=Relative(_MAXES, "Collect the most chips"),
        ),
        rules_at="truhla.games.dice.holding.rules.contests:Max",
        table_at="truhla.games.dice.holding.scenes.contests:MaxTable",
        bot_at="truhla.games.dice.holding.bots.contests:MaxBot",
        adviser_at="truhla.games.dice.holding.coach.contests:ContestAdviser",
    ),
    dice_game(
        55,
        Tile("emperor-nero", "Emperor Nero", age=6, aliases=("Kaiser Nero",)),
        rules_at="truhla.games.dice.holding.rules.totals:EmperorNero",
        table_at="truhla.games.dice.holding.scenes.totals:EmperorNeroTable",
        bot_at="truhla.games.dice.holding.bots.totals:NeroBot",
        adviser_at="truhla.games.dice.holding.coach.totals:NeroAdviser",
        skills=("add",),
    ),
    dice_game(
        103,
        Tile("three-pairs", "Three Pairs", age=6, aliases=("Tři dvojice", "Tři páry")),
        rules_at="truhla.games.dice.holding.rules.contests:ThreePairs",
        table_at="truhla.games.dice.holding.scenes.contests:ThreePairsTable",
        bot_at="truhla.games.dice.holding.bots.contests:ThreePairsBot",
        adviser_at="truhla.games.dice.holding.coach.contests:ContestAdviser",
        skills=("add",),
    ),
)
