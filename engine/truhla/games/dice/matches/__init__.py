"""Dice games with matches on the table."""
