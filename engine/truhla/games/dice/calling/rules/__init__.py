"""The rules of the dice games of guessing and calling."""
