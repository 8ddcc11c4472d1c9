"""The games of this family, as the registry lists them."""

from truhla.entry import RANDOM_BOT, Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("total", "Dice: one running total", __name__, place=140))

_TO_66 = Heading("to-66", "Up to 66", __name__)

ENTRIES = (
    dice_game(
        53,
        Tile(
            "damned-66",
            "Damned 66",
            age=7,
            aliases=("Zatracená šestašedesátka",),
            relative=Relative(_TO_66, "Hit 66 exactly"),
        ),
        rules_at="truhla.games.dice.total.rules.sixty_six:Damned66",
        table_at="truhla.games.dice.total.scenes.damned:Damned66Table",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.total.coach.advisers:SixtySixAdviser",
        skills=("add", "subtract"),
    ),
    dice_game(
        56,
        Tile("splash", "Splash", age=6, aliases=("Žbluňk", "Diving")),
        rules_at="truhla.games.dice.total.rules.splash:Splash",
        table_at="truhla.games.dice.total.scenes.splash:SplashTable",
        bot_at="truhla.games.dice.total.bots.splash:SplashBot",
        adviser_at="truhla.games.dice.total.coach.advisers:SplashAdviser",
        skills=("add",),
    ),
    dice_game(
        67,
        Tile(
            "sixty-six",
            "Sixty-Six",
            age=7,
            aliases=("66", "Šedesát šest"),
            relative=Relative(_TO_66, "Do not reach 66"),
        ),
        rules_at="truhla.games.dice.total.rules.sixty_six:SixtySix",
        table_at="truhla.games.dice.total.scenes.fuse:SixtySixTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.total.coach.advisers:SixtySixAdviser",
        skills=("add",),
    ),
)
