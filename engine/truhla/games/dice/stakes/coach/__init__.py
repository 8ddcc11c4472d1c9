"""Advisers for the dice games for stakes."""
