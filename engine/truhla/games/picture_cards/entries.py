"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Tile

_CARDS = Heading("cards", "Cards", __name__, place=40, aliases=("Karetní", "S kartami"))
"""The filter is the one that the other card games have."""
_SHELF = Heading("picture-cards", "Picture cards", __name__, place=15, aliases=("Obrázkové",))
FAMILY = Family("picture_cards", kind=_CARDS, shelf=_SHELF, score_sheet_at="")

ENTRIES = (
    Entry(
        111,
        Tile(
            "pairs",
            "Pairs",
            age=3,
            aliases=("Memory", "Concentration", "Pelmanism"),
            pictured=True,
        ),
        rules_at="truhla.games.picture_cards.rules.pairs:Pairs",
        table_at="truhla.games.picture_cards.scenes.pairs:PairsTable",
        bot_at="truhla.games.picture_cards.bots.pairs:PairsBot",
        adviser_at="truhla.games.picture_cards.coach.pairs:PairsAdviser",
        in_book=False,
    ),
    Entry(
        115,
        Tile("quartets", "Quartets", age=4, aliases=("Happy Families", "Go Fish"), pictured=True),
        rules_at="truhla.games.picture_cards.rules.quartets:Quartets",
        table_at="truhla.games.picture_cards.scenes.quartets:QuartetsTable",
        bot_at="truhla.games.picture_cards.bots.quartets:QuartetsBot",
        adviser_at="truhla.games.picture_cards.coach.quartets:QuartetsAdviser",
        in_book=False,
    ),
    Entry(
        116,
        Tile(
            "black-peter",
            "Black Peter",
            age=3,
            aliases=("Old Maid", "Schwarzer Peter"),
            pictured=True,
        ),
        rules_at="truhla.games.picture_cards.rules.black_peter:BlackPeter",
        table_at="truhla.games.picture_cards.scenes.black_peter:BlackPeterTable",
        adviser_at="truhla.games.picture_cards.coach.black_peter:BlackPeterAdviser",
        in_book=False,
    ),
)
