"""The rules of the games of pushing your luck."""
