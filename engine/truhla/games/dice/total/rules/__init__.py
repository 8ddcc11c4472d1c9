"""Dice games with one running total."""
