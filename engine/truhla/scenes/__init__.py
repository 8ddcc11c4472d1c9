"""The toolkit for drawing a game's table, as plain data that the page's painter can show."""
