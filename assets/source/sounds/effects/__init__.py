"""Sound effects and ambience: each recipe turns a random generator into one take."""
