"""The wave data behind the sea shader, its baked stand-ins, the wake and the rain."""
