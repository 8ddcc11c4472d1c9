"""Advisers for the dice games with matches."""
