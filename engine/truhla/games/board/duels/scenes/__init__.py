"""The tables of the duels."""
