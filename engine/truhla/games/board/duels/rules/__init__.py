"""Small duels on the draughts board, each with an aim of its own."""
