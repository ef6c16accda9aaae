"""Synthesises every sound and piece of music in the game. Run with `python3 -m sounds`."""
