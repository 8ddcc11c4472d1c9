"""Games for the pack of 32 cards."""
