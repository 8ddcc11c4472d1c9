"""The rules of the dice games of bluffing."""
