"""Rules and score sheets for paper."""
