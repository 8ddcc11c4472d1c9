"""The tables of the dice games for stakes."""
