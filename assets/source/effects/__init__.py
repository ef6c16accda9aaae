"""Fire, smoke, spray and the other battle effects, rendered from noise."""
