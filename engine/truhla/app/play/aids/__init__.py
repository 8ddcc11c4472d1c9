"""Help at the table that no game's rules know of: hints, lessons, real dice."""
