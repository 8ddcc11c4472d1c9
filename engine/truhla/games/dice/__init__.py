"""Dice games, in families by what happens at the table."""
