"""The pieces from which the game builds an island of any shape, lit as the ships are."""
