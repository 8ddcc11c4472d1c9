"""What the bots know about Mill."""
