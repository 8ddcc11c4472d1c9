"""The catalogue, and the games in progress."""
