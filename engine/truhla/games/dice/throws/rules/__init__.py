"""Dice games of pure throws, in which nobody chooses anything."""
