"""The tables that these games share."""
