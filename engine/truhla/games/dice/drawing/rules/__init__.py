"""Dice games of drawing and crossing out."""
