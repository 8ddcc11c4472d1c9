"""The tables of the games on squared paper."""
