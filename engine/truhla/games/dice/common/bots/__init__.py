"""Opponents for the dice games."""
