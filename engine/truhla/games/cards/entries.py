"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile

_CARDS = Heading("cards", "Cards", __name__, place=40, aliases=("Karetní", "S kartami"))
FAMILY = Family(
    "cards", kind=_CARDS, shelf=_CARDS, score_sheet_at="truhla.games.cards.score_sheets:score_sheet"
)

_SHEDDING = Heading("shedding", "Like Prší", __name__)
_TRICKS = Heading("tricks", "Taking tricks", __name__)

ENTRIES = (
    Entry(
        94,
        Tile("card-dice", "Card Dice", age=5, aliases=("Kartenwürfeln",)),
        rules_at="truhla.games.cards.rules.card_dice:CardDice",
        table_at="truhla.games.cards.scenes.card_dice:CardDiceTable",
        adviser_at="truhla.games.cards.coach.card_dice:CardDiceAdviser",
        skills=("add",),
    ),
    Entry(
        95,
        Tile(
            "colour-or-rank",
            "Colour or Rank",
            age=5,
            aliases=("Color or Rank", "Red or Black", "Červená, nebo černá"),
        ),
        rules_at="truhla.games.cards.rules.colour_or_rank:ColourOrRank",
        table_at="truhla.games.cards.scenes.colour_or_rank:ColourOrRankTable",
        bot_at="truhla.games.cards.bots.colour_or_rank:ColourOrRankBot",
        adviser_at="truhla.games.cards.coach.colour_or_rank:ColourOrRankAdviser",
    ),
    Entry(
        96,
        Tile(
            "mau-mau",
            "Mau-Mau",
            age=6,
            aliases=("Crazy Eights", "Maumau", "Mau Mau"),
            relative=Relative(_SHEDDING, "Like Prší, but for chips"),
        ),
        rules_at="truhla.games.cards.rules.mau_mau:MauMau",
        table_at="truhla.games.cards.scenes.mau_mau:MauMauTable",
        bot_at="truhla.games.cards.bots.mau_mau:MauMauBot",
        adviser_at="truhla.games.cards.coach.mau_mau:MauMauAdviser",
        more_tiles=(
            Tile("prsi", "Prší", age=5, aliases=("Czech Mau-Mau",), preset="prsi", best_known=3),
        ),
    ),
    Entry(
        97,
        Tile(
            "last-trick",
            "Last Trick",
            age=8,
            aliases=("Poslední zdvih", "Letzter Stich"),
            relative=Relative(_TRICKS, "Avoid the last trick"),
        ),
        rules_at="truhla.games.cards.rules.last_trick:LastTrick",
        table_at="truhla.games.cards.scenes.last_trick:LastTrickTable",
        bot_at="truhla.games.cards.bots.tricks:LastTrickBot",
        adviser_at="truhla.games.cards.coach.tricks:LastTrickAdviser",
    ),
    Entry(
        98,
        Tile(
            "ace-ten-of-hearts",
            "Ace and Ten of Hearts",
            age=9,
            aliases=("Červené eso, červená desítka",),
            relative=Relative(_TRICKS, "With a secret partner"),
        ),
        rules_at="truhla.games.cards.rules.ace_ten:AceTen",
        table_at="truhla.games.cards.scenes.ace_ten:AceTenTable",
        bot_at="truhla.games.cards.bots.tricks:AceTenBot",
        adviser_at="truhla.games.cards.coach.tricks:AceTenAdviser",
    ),
    Entry(
        99,
        Tile(
            "seventeen-and-four",
            "Seventeen and Four",
            age=7,
            aliases=("Oko bere", "Jednadvacet", "Twenty-One", "Pontoon", "Blackjack", "17 a 4"),
        ),
        rules_at="truhla.games.cards.rules.seventeen_and_four:SeventeenAndFour",
        table_at="truhla.games.cards.scenes.seventeen_and_four:SeventeenAndFourTable",
        bot_at="truhla.games.cards.bots.seventeen_and_four:SeventeenAndFourBot",
        adviser_at="truhla.games.cards.coach.seventeen_and_four:SeventeenAndFourAdviser",
        skills=("add",),
    ),
    Entry(
        114,
        Tile("sedma", "Sedma", age=6, aliases=("Sedmička", "Sedmice", "Zsírozás", "Şeptică")),
        rules_at="truhla.games.cards.rules.sedma:Sedma",
        table_at="truhla.games.cards.scenes.sedma:SedmaTable",
        bot_at="truhla.games.cards.bots.sedma:SedmaBot",
        adviser_at="truhla.games.cards.coach.sedma:SedmaAdviser",
        in_book=False,
    ),
)
