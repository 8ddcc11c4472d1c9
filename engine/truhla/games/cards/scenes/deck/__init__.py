"""Both packs of cards, and the ways in which they lie and move on a table."""
