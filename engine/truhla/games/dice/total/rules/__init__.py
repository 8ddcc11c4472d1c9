"""The rules of the dice games with one running total."""
