"""Bots for the dice games of holding and throwing again."""
