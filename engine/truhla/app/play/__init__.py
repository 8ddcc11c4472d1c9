"""A game being played: its session, its table and its result."""
