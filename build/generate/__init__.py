"""Scripts that make the tables and weights which the bots ship with."""
