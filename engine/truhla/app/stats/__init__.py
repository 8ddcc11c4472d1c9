"""Counting finished games for the statistics."""
