"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Tile

_CHARADES = Heading("charades", "Charades", __name__, place=50)
FAMILY = Family("charades", kind=_CHARADES, shelf=_CHARADES, has_bots=False)

ENTRIES = (
    Entry(
        16,
        Tile("charades", "Charades", age=6, aliases=("Šaráda", "Šarády", "Pantomima", "Mime")),
        rules_at="truhla.games.charades.rules.charades:Charades",
        table_at="truhla.games.charades.scenes.charades:CharadesTable",
    ),
    Entry(
        17,
        Tile(
            "compound-charades",
            "Compound Charades",
            age=8,
            aliases=("Šaráda", "Šarády", "Pantomima", "Mime", "Složená slova"),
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
            aliases=("Šaráda", "Šarády", "Pantomima", "Mime", "Přísloví"),
        ),
        rules_at="truhla.games.charades.rules.charades:ProverbCharades",
        table_at="truhla.games.charades.scenes.charades:ProverbTable",
    ),
)
