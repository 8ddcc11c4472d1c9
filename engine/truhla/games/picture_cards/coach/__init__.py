"""Advisers for the games with picture cards."""
