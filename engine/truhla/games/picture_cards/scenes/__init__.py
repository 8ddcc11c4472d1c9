"""The tables of the games with picture cards."""
