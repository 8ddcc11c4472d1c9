"""The rules of the games on squared paper."""
