"""Bots for the games that race along a track."""
