"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        16,
        "charades",
        Tile(
            "charades",
            "Charades",
            "Jednoduchá hádanka",
            age=6,
            aliases=("Šaráda", "Šarády", "Pantomima", "Mime"),
        ),
        rules_at="truhla.games.charades.rules.charades:Charades",
        table_at="truhla.games.charades.scenes.charades:CharadesTable",
    ),
    Entry(
        17,
        "charades",
        Tile(
            "compound-charades",
            "Compound Charades",
            "Dvojitá hádanka",
            age=8,
            aliases=("Šaráda", "Šarády", "Pantomima", "Mime", "Složená slova"),
        ),
        rules_at="truhla.games.charades.rules.charades:CompoundCharades",
        table_at="truhla.games.charades.scenes.charades:CompoundTable",
    ),
    Entry(
        18,
        "charades",
        Tile(
            "proverb-charades",
            "Proverb Charades",
            "Hádanka s příslovími",
            age=8,
            aliases=("Šaráda", "Šarády", "Pantomima", "Mime", "Přísloví"),
        ),
        rules_at="truhla.games.charades.rules.charades:ProverbCharades",
        table_at="truhla.games.charades.scenes.charades:ProverbTable",
    ),
)
