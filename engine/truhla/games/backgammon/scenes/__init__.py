"""The table of the backgammon family."""
