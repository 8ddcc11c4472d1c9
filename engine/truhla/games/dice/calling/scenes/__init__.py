"""The tables of the dice games of guessing and calling."""
