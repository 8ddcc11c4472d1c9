"""Charades."""
