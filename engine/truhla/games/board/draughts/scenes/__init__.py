"""The tables of the games on the draughts board."""
