"""Dice games of pushing your luck."""
