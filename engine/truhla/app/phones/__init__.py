"""Phones at the table: a host, and the phones that join it with no server."""
