"""The tables of the games of pushing your luck."""
