"""Advisers for the dice games of pure throws."""
