"""The bots of the games on squared paper."""
