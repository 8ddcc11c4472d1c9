"""Games that race along a track."""
