"""The rules of the games with a score sheet."""
