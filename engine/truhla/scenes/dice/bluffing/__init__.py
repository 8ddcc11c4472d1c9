"""Dice games of bluffing."""
