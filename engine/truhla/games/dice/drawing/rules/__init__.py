"""The rules of the dice games of drawing and crossing out."""
