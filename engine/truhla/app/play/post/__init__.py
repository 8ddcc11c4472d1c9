"""Playing by post: each person on their own device, with a link for every turn."""
