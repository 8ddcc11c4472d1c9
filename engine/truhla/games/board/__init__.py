"""Games for two on squares or points."""
