"""The campaign's chart of an invented Pacific, and the pins that mark its missions."""
