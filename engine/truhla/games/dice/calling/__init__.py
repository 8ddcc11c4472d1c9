"""Dice games of guessing and calling."""
