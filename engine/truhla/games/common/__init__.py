"""What several families share that is too large to load at the start."""
