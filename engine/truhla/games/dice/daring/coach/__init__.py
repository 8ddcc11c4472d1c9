"""Advisers for the games of pushing your luck."""
