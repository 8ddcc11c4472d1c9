"""The tables of the dice games with one running total."""
