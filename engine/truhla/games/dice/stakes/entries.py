"""The games of this family, as the registry lists them."""

from truhla.entry import RANDOM_BOT, Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("stakes", "Dice: for chips", __name__, place=120))

_BETS = Heading("bets", "Place your bets", __name__)

ENTRIES = (
    dice_game(
        38,
        Tile("las-vegas", "Las Vegas", age=8),
        rules_at="truhla.games.dice.stakes.rules.las_vegas:LasVegas",
        table_at="truhla.games.dice.stakes.scenes.las_vegas:LasVegasTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:LasVegasAdviser",
        skills=("add", "multiply"),
    ),
    dice_game(
        47,
        Tile("sultan", "Sultan", age=5),
        rules_at="truhla.games.dice.stakes.rules.sultan:Sultan",
        table_at="truhla.games.dice.stakes.scenes.sultan:SultanTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:PayingAdviser",
    ),
    dice_game(
        60,
        Tile(
            "under-ten",
            "Under Ten Wins",
            age=7,
            aliases=("Passe-dix", "Pod deset"),
            relative=Relative(_BETS, "Will three dice stay under 10?"),
        ),
        rules_at="truhla.games.dice.stakes.rules.against_the_bank:UnderTen",
        table_at="truhla.games.dice.stakes.scenes.under_ten:UnderTenTable",
        bot_at="truhla.games.dice.stakes.bots.bets:AgainstTheBankBot",
        adviser_at="truhla.games.dice.stakes.coach.banking:BankAdviser",
        skills=("add",),
    ),
    dice_game(
        63,
        Tile(
            "lucky-seven",
            "Las Vegas No. 1",
            age=8,
            aliases=("Lucky Seven", "Lustige Sieben", "Veselá sedma", "Šťastná sedmička"),
            relative=Relative(_BETS, "On numbers, and 7 pays treble"),
        ),
        rules_at="truhla.games.dice.stakes.rules.against_the_bank:LuckySeven",
        table_at="truhla.games.dice.stakes.scenes.lucky_seven:LuckySevenTable",
        bot_at="truhla.games.dice.stakes.bots.bets:AgainstTheBankBot",
        adviser_at="truhla.games.dice.stakes.coach.banking:BankAdviser",
        skills=("add",),
    ),
    dice_game(
        66,
        Tile("plus-minus", "Plus-Minus", age=6),
        rules_at="truhla.games.dice.stakes.rules.plus_minus:PlusMinus",
        table_at="truhla.games.dice.stakes.scenes.plus_minus:PlusMinusTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:PayingAdviser",
        skills=("subtract",),
    ),
    dice_game(
        68,
        Tile("division", "Division", age=7),
        rules_at="truhla.games.dice.stakes.rules.from_the_pool:Division",
        table_at="truhla.games.dice.stakes.scenes.division:DivisionTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:DivisionAdviser",
        skills=("add", "divide"),
    ),
    dice_game(
        69,
        Tile("doubles", "Doubles", age=5, aliases=("Pasch",)),
        rules_at="truhla.games.dice.stakes.rules.from_the_pool:Doubles",
        table_at="truhla.games.dice.stakes.scenes.doubles:DoublesTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:PayingAdviser",
        skills=("add",),
    ),
    dice_game(
        74,
        Tile(
            "craps",
            "Craps",
            age=8,
            aliases=("Seven Eleven",),
            relative=Relative(_BETS, "The banker must repeat a throw"),
        ),
        rules_at="truhla.games.dice.stakes.rules.craps:Craps",
        table_at="truhla.games.dice.stakes.scenes.craps:CrapsTable",
        bot_at="truhla.games.dice.stakes.bots.bets:CrapsBot",
        adviser_at="truhla.games.dice.stakes.coach.banking:CrapsAdviser",
        skills=("add",),
    ),
    dice_game(
        75,
        Tile("eleven", "Long Live Eleven", age=7, aliases=("Elf hoch", "Jedenáctka")),
        rules_at="truhla.games.dice.stakes.rules.eleven:Eleven",
        table_at="truhla.games.dice.stakes.scenes.eleven:ElevenTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:PayingAdviser",
        skills=("add", "subtract", "multiply"),
    ),
    dice_game(
        88,
        Tile("true-justice", "True Justice", age=6),
        rules_at="truhla.games.dice.stakes.rules.true_justice:TrueJustice",
        table_at="truhla.games.dice.stakes.scenes.true_justice:TrueJusticeTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.stakes.coach.advisers:TrueJusticeAdviser",
        skills=("add",),
    ),
    dice_game(
        90,
        Tile(
            "under-or-over-nine",
            "Under or Over Nine",
            age=7,
            relative=Relative(_BETS, "Against all the others at once"),
        ),
        rules_at="truhla.games.dice.stakes.rules.under_or_over_nine:UnderOrOverNine",
        table_at="truhla.games.dice.stakes.scenes.under_or_over_nine:UnderOrOverNineTable",
        bot_at="truhla.games.dice.stakes.bots.bets:UnderOrOverNineBot",
        adviser_at="truhla.games.dice.stakes.coach.banking:NineAdviser",
        skills=("add",),
    ),
)
