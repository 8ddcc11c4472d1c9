"""For club players: setting up a position, and opening the files of other programs."""
