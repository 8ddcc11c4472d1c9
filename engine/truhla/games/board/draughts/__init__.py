"""Draughts and its variants."""
