"""The tables of the dice games in which matches and chips travel."""
