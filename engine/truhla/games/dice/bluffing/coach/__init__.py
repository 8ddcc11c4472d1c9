"""Advisers for the dice games of bluffing."""
