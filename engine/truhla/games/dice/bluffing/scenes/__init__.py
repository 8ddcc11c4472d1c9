"""The tables of the dice games of bluffing."""
