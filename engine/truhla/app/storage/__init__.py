"""The stored records, backups, and migrations from older formats."""
