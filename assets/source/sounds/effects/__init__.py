"""Sound effects: each recipe turns a random generator into one take."""
