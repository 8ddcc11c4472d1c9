"""What the advisers of several families of dice games share, and the default adviser."""
