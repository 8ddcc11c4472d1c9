"""Opponents for the games of pushing your luck."""
