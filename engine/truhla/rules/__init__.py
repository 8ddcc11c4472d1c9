"""The rules of the games: pure, and unaware of randomness, time, language and pixels."""
