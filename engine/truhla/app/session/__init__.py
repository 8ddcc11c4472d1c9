"""A game in progress, apart from any screen: its seats, secrets, bots and clock."""
