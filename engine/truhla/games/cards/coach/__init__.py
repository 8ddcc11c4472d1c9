"""Advisers for card games."""
