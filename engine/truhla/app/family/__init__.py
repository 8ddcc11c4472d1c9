"""Players, statistics, suggestions and game night."""
