"""The base class of every bot, and the search methods that suit many games."""
