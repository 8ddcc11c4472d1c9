"""Advisers for the dice games of drawing and crossing out."""
