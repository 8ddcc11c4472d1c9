"""Advice on the duels."""
