"""Charades: a word is mimed against the clock."""
