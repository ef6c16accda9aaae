"""What years in a chart drawer do to a sheet: toning, folds and foxing."""

import numpy as np

from images import Pixels, blur, mix, ramp, rgb

from .engraving import COLUMNS, ROWS, clouds, dots, drawn, inked, scattered
from .geography import HEIGHT, WIDTH


def _folded(picture: Pixels) -> Pixels:
    wander, wear = 0.5 * clouds(200, 70), ramp(clouds(50, 71, 0.5), -1.5, 1.5)
    for offset in (COLUMNS - WIDTH / 3, COLUMNS - 2 * WIDTH / 3, ROWS - HEIGHT / 2):
        past = offset + wander
        # The side that falls into the crease is shaded, and the side that climbs out is lit.
        shade = 0.07 * np.exp(-np.abs(past) / 22) * (past < 0) + 0.13 * np.exp(-(past + 1) ** 2)
        light = 0.1 * np.exp(-np.abs(past) / 16) + 0.4 * wear * np.exp(-((past - 1.2) / 1.2) ** 2)
        picture = mix(inked(picture, "#968468", shade), rgb("#fcf6e2"), light * (past > 0))
    return picture


def aged(picture: Pixels, quiet: Pixels) -> Pixels:
    edge = np.minimum(np.minimum(COLUMNS, WIDTH - COLUMNS), np.minimum(ROWS, HEIGHT - ROWS))
    toning = (0.15 + 0.02 * clouds(420, 72, 0.8) + 0.18 * np.exp(-edge / 130)
              + 0.22 * np.exp(-edge / 9) * (1 + 0.4 * clouds(60, 73)))
    picture = inked(picture, "#e2c592", toning)
    damp = ramp(clouds(300, 74), 0, 1.6) * (0.2 + np.exp(-edge / 120)) * (1 - quiet)
    spots = sum(blur(drawn(dots(scattered(chance * damp, 6, 75 + size), size)), 0.3 * size)
                for size, chance in ((3, 0.0012), (7, 0.0002), (15, 0.00004)))
    picture = inked(picture, "#c08f52", 0.3 * spots * (1 + 0.35 * clouds(8, 76)))
    return np.asarray(_folded(picture) * (1 + 0.003 * clouds(8, 77, 0.5))[..., None])
