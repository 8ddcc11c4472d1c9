"""What the board games share."""
