"""The Mill table."""
