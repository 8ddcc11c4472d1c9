"""Writes the parts of the site that need only Python. build/sitegen makes the rest."""
