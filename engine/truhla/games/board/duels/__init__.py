"""Small duels on the draughts board."""
