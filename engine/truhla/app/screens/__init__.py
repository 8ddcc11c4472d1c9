"""Each screen is an element tree, and the commands that its controls send."""
