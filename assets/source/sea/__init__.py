"""The wave data behind the sea shader, its baked stand-ins and the fog."""
