"""Bots for the backgammon family."""
