"""The games of this family, as the registry lists them."""

from truhla.entry import RANDOM_BOT, Heading, Relative, Tile
from truhla.games.dice.common.entries import UPS_AND_DOWNS, dice_family, dice_game

FAMILY = dice_family(
    Heading("drawing", "Dice: draw and cross out", __name__, place=110),
    score_sheet_at="truhla.games.dice.drawing.score_sheets:score_sheet",
)

_PICTURES = Heading("pictures", "Draw a picture", __name__)
_CROSSING_OUT = Heading("crossing-out", "Cross out 1 to 6", __name__)

ENTRIES = (
    dice_game(
        29,
        Tile(
            "louse",
            "The Louse",
            age=4,
            aliases=("Beetle", "Cootie", "Brouk"),
            relative=Relative(_PICTURES, "Your number draws a louse"),
        ),
        rules_at="truhla.games.dice.drawing.rules.pictures:Drawing",
        table_at="truhla.games.dice.drawing.scenes.pictures:LouseTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        50,
        Tile(
            "house-building",
            "Building Houses",
            age=4,
            aliases=("Domeček", "Stavba domu"),
            relative=Relative(_PICTURES, "Your number draws a house"),
        ),
        rules_at="truhla.games.dice.drawing.rules.pictures:HouseBuilding",
        table_at="truhla.games.dice.drawing.scenes.pictures:HouseTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        80,
        Tile(
            "lucky-house",
            "Lucky House",
            age=5,
            aliases=("Šťastný domeček",),
            relative=Relative(_CROSSING_OUT, "In any order, next door too"),
        ),
        rules_at="truhla.games.dice.drawing.rules.crossing:LuckyHouse",
        table_at="truhla.games.dice.drawing.scenes.crossing:LuckyHouseTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        81,
        Tile(
            "betty",
            "Betty",
            age=5,
            aliases=("Běta",),
            relative=Relative(_CROSSING_OUT, "In order, there and back"),
        ),
        rules_at="truhla.games.dice.drawing.rules.betty:Betty",
        table_at="truhla.games.dice.drawing.scenes.betty:BettyTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        82,
        Tile(
            "silent-betty",
            "Silent Betty",
            age=5,
            aliases=("Tichá Bětka",),
            relative=Relative(_CROSSING_OUT, "Betty, without a word"),
        ),
        rules_at="truhla.games.dice.drawing.rules.betty:SilentBetty",
        table_at="truhla.games.dice.drawing.scenes.betty:SilentBettyTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        85,
        Tile(
            "up-down",
            "Up, Down",
            age=5,
            aliases=("Škrtaná",),
            relative=Relative(UPS_AND_DOWNS, "Cross out 1 to 6, or write back"),
        ),
        rules_at="truhla.games.dice.drawing.rules.crossing:UpDown",
        table_at="truhla.games.dice.drawing.scenes.crossing:UpDownTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
    dice_game(
        91,
        Tile(
            "august-and-augusta",
            "August and Augusta",
            age=5,
            aliases=("Paš a sedmička",),
            relative=Relative(_PICTURES, "Doubles and sevens draw two faces"),
        ),
        rules_at="truhla.games.dice.drawing.rules.august:AugustAndAugusta",
        table_at="truhla.games.dice.drawing.scenes.august:AugustTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
        skills=("add",),
    ),
    dice_game(
        93,
        Tile(
            "twenty-one-ones",
            "Twenty-One Ones",
            age=4,
            aliases=("21 ones", "21krát jedna", "Jednadvacetkrát jedna"),
        ),
        rules_at="truhla.games.dice.drawing.rules.ones:TwentyOneOnes",
        table_at="truhla.games.dice.drawing.scenes.ones:OnesTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.drawing.coach.advisers:RaceAdviser",
    ),
)
