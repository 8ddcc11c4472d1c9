"""The tables of the card games."""
