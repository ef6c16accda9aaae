"""Ship sprites: each ship is modelled as a relief in SVG, then lit like a miniature."""
