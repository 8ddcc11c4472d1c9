"""Dice games with a score sheet."""
