"""The rules that these games share."""
