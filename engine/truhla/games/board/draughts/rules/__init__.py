"""Draughts and the games that change a rule or two of it."""
