"""The rules of the games with picture cards."""
