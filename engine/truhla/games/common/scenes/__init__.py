"""What the tables of games with cards or pictures share."""
