"""The tables of the dice games of drawing and crossing out."""
