"""Races across the draughts board, in which nothing is captured."""
