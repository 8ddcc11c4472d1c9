"""The games of this family, as the registry lists them."""

from truhla.entry import RANDOM_BOT, Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(Heading("calling", "Dice: guess and call", __name__, place=100))

_NAMING = Heading("naming", "Name a number", __name__)
_BUZZERS = Heading("buzzers", "First to the buzzer", __name__)

ENTRIES = (
    dice_game(
        39,
        Tile(
            "slow-henry",
            "Slow Henry",
            age=4,
            aliases=("Langsamer Heinrich",),
            relative=Relative(_NAMING, "Throw until it comes"),
        ),
        rules_at="truhla.games.dice.calling.rules.guesses:SlowHenry",
        table_at="truhla.games.dice.calling.scenes.slow_henry:SlowHenryTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.calling.coach.advisers:SlowHenryAdviser",
    ),
    dice_game(
        58,
        Tile(
            "killroy",
            "Killroy",
            age=9,
            aliases=("Kilroy", "Pro rychlé počtáře"),
            relative=Relative(_BUZZERS, "Make 15 from three dice"),
        ),
        rules_at="truhla.games.dice.calling.rules.killroy:Killroy",
        table_at="truhla.games.dice.calling.scenes.killroy:KillroyTable",
        bot_at="truhla.games.dice.calling.bots.callers:KillroyBot",
        adviser_at="truhla.games.dice.calling.coach.advisers:KillroyAdviser",
        skills=("add", "subtract", "multiply", "divide"),
    ),
    dice_game(
        64,
        Tile("odd-or-even", "Odd or Even", age=5, aliases=("Sudá lichá", "Odds and Evens")),
        rules_at="truhla.games.dice.calling.rules.guesses:OddOrEven",
        table_at="truhla.games.dice.calling.scenes.odd_or_even:OddOrEvenTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.calling.coach.advisers:OddOrEvenAdviser",
        skills=("add",),
    ),
    dice_game(
        71,
        Tile(
            "magic-cap",
            "The Cap of Invisibility",
            age=5,
            aliases=("Magic Cap", "Higher or Lower", "Čapka neviditelka", "Tarnkappe"),
        ),
        rules_at="truhla.games.dice.calling.rules.magic_cap:MagicCap",
        table_at="truhla.games.dice.calling.scenes.magic_cap:MagicCapTable",
        bot_at="truhla.games.dice.calling.bots.callers:MagicCapBot",
        adviser_at="truhla.games.dice.calling.coach.advisers:CapAdviser",
    ),
    dice_game(
        78,
        Tile(
            "dice-tower",
            "Dice Tower",
            age=7,
            aliases=("Kostková věž",),
            relative=Relative(_BUZZERS, "Count the hidden pips"),
            book_name="Uhodni hodnoty hodu",
        ),
        rules_at="truhla.games.dice.calling.rules.dice_tower:DiceTower",
        table_at="truhla.games.dice.calling.scenes.dice_tower:DiceTowerTable",
        bot_at="truhla.games.dice.calling.bots.callers:DiceTowerBot",
        adviser_at="truhla.games.dice.calling.coach.advisers:TowerAdviser",
        skills=("add", "subtract"),
    ),
    dice_game(
        83,
        Tile(
            "magic-number",
            "Magic Number",
            age=4,
            aliases=("Magické číslo",),
            relative=Relative(_NAMING, "One throw to hit it"),
        ),
        rules_at="truhla.games.dice.calling.rules.guesses:MagicNumber",
        table_at="truhla.games.dice.calling.scenes.magic_number:MagicNumberTable",
        bot_at=RANDOM_BOT,
        adviser_at="truhla.games.dice.calling.coach.advisers:MagicNumberAdviser",
    ),
)
