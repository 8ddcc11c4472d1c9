"""The games of this family, as the registry lists them."""

from truhla.entry import Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("daring", "Dice: push your luck", __name__, place=70))

_NEAREST = Heading("nearest", "Do not go over", __name__)
_SETTING_ASIDE = Heading("setting-aside", "Like Ones and Fives", __name__)

ENTRIES = (
    dice_game(
        34,
        Tile(
            "twenty-one",
            "Twenty-One",
            age=7,
            aliases=("Blackjack", "Oko bere", "Jedenadvacet"),
            relative=Relative(_NEAREST, "To 21, with ever fewer dice"),
        ),
        rules_at="truhla.games.dice.daring.rules.throwing_on:TwentyOne",
        table_at="truhla.games.dice.daring.scenes.twenty_one:TwentyOneTable",
        bot_at="truhla.games.dice.daring.bots.nearest:NearestBot",
        adviser_at="truhla.games.dice.daring.coach.throwing_on:NearestAdviser",
        skills=("add",),
    ),
    dice_game(
        41,
        Tile("bad-three", "Bad Three", age=6, aliases=("Pig", "Prasátko")),
        rules_at="truhla.games.dice.daring.rules.throwing_on:BadThree",
        table_at="truhla.games.dice.daring.scenes.bad_three:BadThreeTable",
        bot_at="truhla.games.dice.daring.bots.bad_three:BadThreeBot",
        adviser_at="truhla.games.dice.daring.coach.throwing_on:BadThreeAdviser",
        skills=("add",),
    ),
    dice_game(
        77,
        Tile("blind-eye", "Blind Eye", age=6),
        rules_at="truhla.games.dice.daring.rules.throwing_on:BlindEye",
        table_at="truhla.games.dice.daring.scenes.blind_eye:BlindEyeTable",
        bot_at="truhla.games.dice.daring.bots.nearest:NearestBot",
        adviser_at="truhla.games.dice.daring.coach.throwing_on:NearestAdviser",
        skills=("add",),
    ),
    dice_game(
        89,
        Tile(
            "quinze",
            "Quinze",
            age=6,
            aliases=("Fifteen", "Patnáctka"),
            relative=Relative(_NEAREST, "To 15, as many throws as you like"),
        ),
        rules_at="truhla.games.dice.daring.rules.throwing_on:Quinze",
        table_at="truhla.games.dice.daring.scenes.quinze:QuinzeTable",
        bot_at="truhla.games.dice.daring.bots.nearest:NearestBot",
        adviser_at="truhla.games.dice.daring.coach.throwing_on:NearestAdviser",
        skills=("add",),
    ),
    dice_game(
        92,
        Tile(
            "macao",
            "Macao",
            age=6,
            aliases=("Twelve", "Dvanáctka"),
            relative=Relative(_NEAREST, "To 12, in four throws at most"),
        ),
        rules_at="truhla.games.dice.daring.rules.throwing_on:Macao",
        table_at="truhla.games.dice.daring.scenes.macao:MacaoTable",
        bot_at="truhla.games.dice.daring.bots.nearest:NearestBot",
        adviser_at="truhla.games.dice.daring.coach.throwing_on:NearestAdviser",
        skills=("add",),
    ),
    dice_game(
        100,
        Tile(
            "ones-and-fives",
            "Ones and Fives",
            age=7,
            aliases=("Farkle", "Zilch", "Ten Thousand", "10000", "Kostky", "Deset tisíc"),
            best_known=4,
        ),
        rules_at="truhla.games.dice.daring.rules.ones_and_fives:OnesAndFives",
        table_at="truhla.games.dice.daring.scenes.ones_and_fives:OnesAndFivesTable",
        bot_at="truhla.games.dice.daring.bots.ones_and_fives:OnesAndFivesBot",
        adviser_at="truhla.games.dice.daring.coach.setting_aside:OnesAndFivesAdviser",
        skills=("add",),
    ),
    dice_game(
        101,
        Tile(
            "thousand",
            "The Thousand",
            age=8,
            aliases=("1000", "Tisíc"),
            relative=Relative(_SETTING_ASIDE, "Ones and Fives, to 1,000"),
        ),
        rules_at="truhla.games.dice.daring.rules.thousand:Thousand",
        table_at="truhla.games.dice.daring.scenes.thousand:ThousandTable",
        bot_at="truhla.games.dice.daring.bots.thousand:ThousandBot",
        adviser_at="truhla.games.dice.daring.coach.setting_aside:ThousandAdviser",
        skills=("add",),
    ),
)
