"""The games of this family, as the registry lists them."""

from truhla.entry import Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("bluffing", "Dice: bluffing", __name__, place=90))

_UNDER_THE_CUP = Heading("under-the-cup", "Under the cup", __name__)

ENTRIES = (
    dice_game(
        33,
        Tile(
            "liar",
            "Liar",
            age=9,
            aliases=("Lhář", "Liar's Dice", "Lügen"),
            relative=Relative(_UNDER_THE_CUP, "Three dice, and you call their sum"),
        ),
        rules_at="truhla.games.dice.bluffing.rules.games:Liar",
        table_at="truhla.games.dice.bluffing.scenes.games:LiarTable",
        bot_at="truhla.games.dice.bluffing.bots.bluffing:BluffingBot",
        adviser_at="truhla.games.dice.bluffing.coach.advisers:BluffAdviser",
        skills=("add",),
    ),
    dice_game(
        62,
        Tile(
            "mia",
            "Mia",
            age=8,
            aliases=("Macháček", "Mäxchen", "Meier", "Mexico", "Maxík"),
            relative=Relative(_UNDER_THE_CUP, "Two dice, and 21 beats all"),
        ),
        rules_at="truhla.games.dice.bluffing.rules.games:Mia",
        table_at="truhla.games.dice.bluffing.scenes.games:MiaTable",
        bot_at="truhla.games.dice.bluffing.bots.bluffing:BluffingBot",
        adviser_at="truhla.games.dice.bluffing.coach.advisers:BluffAdviser",
        skills=("place",),
    ),
)
