"""The day's puzzles."""
