"""What the bots know about card games."""
