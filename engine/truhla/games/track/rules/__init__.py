"""The rules of the games that race along a track."""
