"""The rules of the dice games for stakes."""
