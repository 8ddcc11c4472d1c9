"""Bots for the dice games of bluffing."""
