"""What the bots know about the duels."""
