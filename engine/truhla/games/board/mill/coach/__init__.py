"""Advice on Mill."""
