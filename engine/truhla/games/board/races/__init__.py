"""Races across the draughts board."""
