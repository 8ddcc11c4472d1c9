"""Opponents: general searchers, and what each family knows about its games."""
