"""Advisers for the dice games."""
