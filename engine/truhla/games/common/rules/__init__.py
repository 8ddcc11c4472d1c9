"""What the rules of games with hands of cards share."""
