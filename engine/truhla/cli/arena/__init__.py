"""`truhla arena`: bots against each other. The benchmark shares `playing` and `intervals`."""
