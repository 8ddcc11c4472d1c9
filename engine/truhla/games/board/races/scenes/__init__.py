"""The tables of the races."""
