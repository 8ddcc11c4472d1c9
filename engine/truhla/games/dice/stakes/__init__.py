"""Dice games for stakes."""
