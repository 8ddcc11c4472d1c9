"""The rules that the board games share."""
