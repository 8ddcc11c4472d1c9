"""Games for a pencil and squared paper."""
