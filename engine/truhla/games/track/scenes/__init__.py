"""The tables of the games that race along a track."""
