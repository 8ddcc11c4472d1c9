"""Games with picture cards, which need no reading: Pairs, Quartets and Black Peter."""
