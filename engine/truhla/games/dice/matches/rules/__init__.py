"""Dice games in which matches and chips travel round the table."""
