"""Dice games of holding and throwing again."""
