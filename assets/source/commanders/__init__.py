"""The computer commanders' badges, and the silhouettes of their flagships."""
