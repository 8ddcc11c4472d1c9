"""What the bots know about racing."""
