"""The tables of the dice games, and the tray and score pad that they share."""
