"""The tables of the dice games of holding and throwing again."""
