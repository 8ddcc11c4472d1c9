"""Advisers for the games of holding and throwing again."""
