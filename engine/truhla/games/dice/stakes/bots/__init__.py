"""Bots that choose their stakes."""
