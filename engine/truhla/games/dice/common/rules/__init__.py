"""The rules that several families of dice games share."""
