"""The parts of a bot that the dice games share."""
