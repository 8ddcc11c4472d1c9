"""Looking back over a finished game."""
