"""What the bots know about draughts."""
