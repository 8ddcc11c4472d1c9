"""Advisers for the dice games of guessing and calling."""
