"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile

_CHARADES = Heading("charades", "Charades", __name__, place=50)
FAMILY = Family("charades", kind=_CHARADES, shelf=_CHARADES, has_bots=False)

_ACTED = Heading("acted", "What is acted out", __name__)

ENTRIES = (
    Entry(
        16,
        Tile(
            "charades",
            "Charades",
            age=4,
            aliases=("Šaráda", "Šarády", "Mime"),
            relative=Relative(_ACTED, "One word, or a picture"),
            book_name="Jednoduchá hádanka",
            pictured=True,
        ),
        rules_at="truhla.games.charades.rules.charades:Charades",
        table_at="truhla.games.charades.scenes.charades:CharadesTable",
    ),
    Entry(
        17,
        Tile(
            "compound-charades",
            "Compound Charades",
            age=8,
            aliases=("Šaráda", "Šarády", "Mime", "Složená slova"),
            relative=Relative(_ACTED, "A long word, part by part"),
            book_name="Dvojitá hádanka",
        ),
        rules_at="truhla.games.charades.rules.charades:CompoundCharades",
        table_at="truhla.games.charades.scenes.charades:CompoundTable",
    ),
    Entry(
        18,
        Tile(
            "proverb-charades",
            "Proverb Charades",
            age=8,
            aliases=("Šaráda", "Šarády", "Mime", "Přísloví"),
            relative=Relative(_ACTED, "A proverb, song or title"),
            book_name="Hádanka s příslovími",
        ),
        rules_at="truhla.games.charades.rules.charades:ProverbCharades",
        table_at="truhla.games.charades.scenes.charades:ProverbTable",
    ),
)
