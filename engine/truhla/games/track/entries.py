"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile
from truhla.games.board.common.entries import BOARD_GAMES

FAMILY = Family("track", BOARD_GAMES, Heading("track", "Races with a die", __name__, place=10))

_LIKE_LUDO = Heading("like-ludo", "Like Ludo", __name__)

ENTRIES = (
    Entry(
        1,
        Tile(
            "ludo",
            "Ludo",
            age=4,
            aliases=("Mensch ärgere dich nicht", "Pachisi", "Človíčko"),
            best_known=1,
        ),
        rules_at="truhla.games.track.rules.ludo:Ludo",
        table_at="truhla.games.track.scenes.ludo:LudoTable",
        bot_at="truhla.games.track.bots.ludo:LudoBot",
        adviser_at="truhla.games.track.coach.ludo:LudoAdviser",
    ),
    Entry(
        2,
        Tile(
            "ludo-teams",
            "Ludo in Pairs",
            age=6,
            aliases=("Člověče ve dvojicích", "Team Ludo", "Partnership Ludo"),
            relative=Relative(_LIKE_LUDO, "Partners sit opposite"),
        ),
        rules_at="truhla.games.track.rules.ludo_teams:LudoTeams",
        table_at="truhla.games.track.scenes.ludo_teams:LudoTeamsTable",
        bot_at="truhla.games.track.bots.ludo:LudoBot",
        adviser_at="truhla.games.track.coach.ludo:LudoAdviser",
    ),
    Entry(
        19,
        Tile(
            "horse-race",
            "Horse Race",
            age=4,
            aliases=("Steeplechase", "Pferderennen", "Koníčky", "Totalizátor"),
        ),
        rules_at="truhla.games.track.rules.horse_race:HorseRace",
        table_at="truhla.games.track.scenes.horse_race:HorseRaceTable",
        adviser_at="truhla.games.track.coach.running:HorseRaceAdviser",
    ),
    Entry(
        20,
        Tile(
            "bird-wedding", "The Birds’ Wedding", age=4, aliases=("Vogelhochzeit", "Bird Wedding")
        ),
        rules_at="truhla.games.track.rules.bird_wedding:BirdWedding",
        table_at="truhla.games.track.scenes.bird_wedding:BirdWeddingTable",
        bot_at="truhla.games.track.bots.bird_wedding:BirdWeddingBot",
        adviser_at="truhla.games.track.coach.running:WeddingAdviser",
    ),
    Entry(
        110,
        Tile("knife-fight", "Knife Fight", age=8, aliases=("Člověče, zlob se",)),
        rules_at="truhla.games.track.rules.knife_fight:KnifeFight",
        table_at="truhla.games.track.scenes.knife_fight:KnifeFightTable",
        bot_at="truhla.games.track.bots.knife_fight:KnifeFightBot",
        adviser_at="truhla.games.track.coach.knife_fight:KnifeFightAdviser",
    ),
)
