"""A synthetic orchestra and the pieces written for it."""
