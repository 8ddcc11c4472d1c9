"""Dice games of pure throws."""
