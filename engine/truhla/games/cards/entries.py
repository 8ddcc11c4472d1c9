"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        94,
        "cards",
        Tile("card-dice", "Card Dice", "Karetní kostky", age=5, aliases=("Kartenwürfeln",)),
        rules_at="truhla.games.cards.rules.card_dice:CardDice",
        table_at="truhla.games.cards.scenes.card_dice:CardDiceTable",
        adviser_at="truhla.games.cards.coach.card_dice:CardDiceAdviser",
    ),
    Entry(
        95,
        "cards",
        Tile(
            "colour-or-rank",
            "Colour or Rank",
            "Barva nebo hodnota",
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
        "cards",
        Tile("mau-mau", "Mau-Mau", "Mau-Mau", age=6, aliases=("Crazy Eights", "Maumau", "Mau Mau")),
        rules_at="truhla.games.cards.rules.mau_mau:MauMau",
        table_at="truhla.games.cards.scenes.mau_mau:MauMauTable",
        bot_at="truhla.games.cards.bots.mau_mau:MauMauBot",
        adviser_at="truhla.games.cards.coach.mau_mau:MauMauAdviser",
        more_tiles=(
            Tile("prsi", "Prší", "Prší", age=5, aliases=("Czech Mau-Mau",), preset="prsi"),
        ),
    ),
    Entry(
        97,
        "cards",
        Tile(
            "last-trick",
            "Last Trick",
            "Poslední štych",
            age=8,
            aliases=("Poslední zdvih", "Letzter Stich"),
        ),
        rules_at="truhla.games.cards.rules.last_trick:LastTrick",
        table_at="truhla.games.cards.scenes.last_trick:LastTrickTable",
        bot_at="truhla.games.cards.bots.tricks:LastTrickBot",
        adviser_at="truhla.games.cards.coach.tricks:LastTrickAdviser",
    ),
    Entry(
        98,
        "cards",
        Tile(
            "ace-ten-of-hearts",
            "Ace and Ten of Hearts",
            "Srdcové eso, srdcová desítka",
            age=9,
            aliases=("Červené eso, červená desítka",),
        ),
        rules_at="truhla.games.cards.rules.ace_ten:AceTen",
        table_at="truhla.games.cards.scenes.ace_ten:AceTenTable",
        bot_at="truhla.games.cards.bots.tricks:AceTenBot",
        adviser_at="truhla.games.cards.coach.tricks:AceTenAdviser",
    ),
    Entry(
        99,
        "cards",
        Tile(
            "seventeen-and-four",
            "Seventeen and Four",
            "Sedmnáct a čtyři",
            age=7,
            aliases=("Oko bere", "Jednadvacet", "Twenty-One", "Pontoon", "Blackjack", "17 a 4"),
        ),
        rules_at="truhla.games.cards.rules.seventeen_and_four:SeventeenAndFour",
        table_at="truhla.games.cards.scenes.seventeen_and_four:SeventeenAndFourTable",
        bot_at="truhla.games.cards.bots.seventeen_and_four:SeventeenAndFourBot",
        adviser_at="truhla.games.cards.coach.seventeen_and_four:SeventeenAndFourAdviser",
    ),
)
