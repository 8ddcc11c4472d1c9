"""Advice on draughts and its variants."""
