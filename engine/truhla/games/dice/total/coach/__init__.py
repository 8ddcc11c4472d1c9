"""Advisers for the dice games with one running total."""
