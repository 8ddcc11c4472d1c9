"""The error that the `truhla` command reports without a traceback."""


class CommandError(Exception):
    """A failure whose message says all that the user needs."""
