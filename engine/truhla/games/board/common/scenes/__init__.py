"""The parts of a table that the board games share."""
