"""The backgammon family: one board, one way of moving, and seven games on them."""
