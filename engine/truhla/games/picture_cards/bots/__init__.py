"""The bots of the games with picture cards."""
