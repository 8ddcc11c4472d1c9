"""The stage on which charades are mimed."""
