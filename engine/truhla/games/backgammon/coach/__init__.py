"""Advisers for the backgammon family."""
