"""The backgammon family."""
