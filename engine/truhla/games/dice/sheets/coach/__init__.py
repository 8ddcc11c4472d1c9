"""Advisers for the games with a score sheet."""
