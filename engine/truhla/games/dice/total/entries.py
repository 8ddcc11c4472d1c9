"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        53,
        "dice",
        Tile(
            "damned-66", "Damned 66", "Zatracená 66", age=7, aliases=("Zatracená šestašedesátka",)
        ),
        rules_at="truhla.games.dice.total.rules.sixty_six:Damned66",
        table_at="truhla.games.dice.total.scenes.damned:Damned66Table",
        adviser_at="truhla.games.dice.total.coach.advisers:SixtySixAdviser",
        group="total",
    ),
    Entry(
        56,
        "dice",
        Tile("splash", "Splash", "Skok do vody", age=6, aliases=("Žbluňk", "Diving")),
        rules_at="truhla.games.dice.total.rules.splash:Splash",
        table_at="truhla.games.dice.total.scenes.splash:SplashTable",
        bot_at="truhla.games.dice.total.bots.splash:SplashBot",
        adviser_at="truhla.games.dice.total.coach.advisers:SplashAdviser",
        group="total",
    ),
    Entry(
        67,
        "dice",
        Tile("sixty-six", "Sixty-Six", "Šestašedesát", age=7, aliases=("66", "Šedesát šest")),
        rules_at="truhla.games.dice.total.rules.sixty_six:SixtySix",
        table_at="truhla.games.dice.total.scenes.fuse:SixtySixTable",
        adviser_at="truhla.games.dice.total.coach.advisers:SixtySixAdviser",
        group="total",
    ),
)
