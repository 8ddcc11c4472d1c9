"""Advice on the races."""
