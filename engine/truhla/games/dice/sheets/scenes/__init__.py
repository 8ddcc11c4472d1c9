"""The tables of the games with a score sheet."""
