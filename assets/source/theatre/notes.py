"""What the chart says of shipping and weather: lanes, ports and the storm."""

import numpy as np

from emblems.metalwork import area
from images import Pixels, mix, ramp, rgb
from shapes import Point, box, line, polar

from .engraving import SEA_INK, drawn, inked, stroke
from .geography import ENEMY_PORT, HOME_PORT, STEAMER_LANES, STORM

ANCHOR = ("M0 -8V11M-5 -4H5M-10 3Q-8 11 0 11Q8 11 10 3M-11 7L-10 3L-6 5M11 7L10 3L6 5"
          "M0 -8a2.3 2.3 0 1 1 0.01 0")
# Each town's centre, its reach along the shore, and the heading of its streets.
TOWNS = (((86, 968), 48, 20), ((1562, 160), 46, 40))


def lanes() -> Pixels:
    return drawn("".join(stroke(lane, 1.5, "10 8") for lane in STEAMER_LANES))


def _storm() -> Pixels:
    """Spiral arms, each a sheaf of lines that swell and taper as a burin's do."""
    rng = np.random.default_rng(60)
    cuts = []
    for arm in range(4):
        for strand in range(6):
            along = np.linspace(rng.uniform(0, 0.2), rng.uniform(0.72, 1), 50)
            points = [polar(40 * 4.1 ** part, 90 * arm + 8.5 * strand + 250 * part)
                      for part in along]
            swell = np.sin(np.linspace(0.1, 3.04, len(points))) * (1.9 - 0.19 * strand)
            cuts += [stroke(line(start, end), width)
                     for start, end, width in zip(points, points[1:], swell)]
    return drawn(f'<g transform="translate({STORM[0]} {STORM[1]}) rotate(-15) scale(1 0.88)">'
                 f'{"".join(cuts)}</g>')


def _anchor(place: Point) -> Pixels:
    return drawn(f'<g transform="translate({place[0]} {place[1]}) scale(1.2)">'
                 f'{stroke(ANCHOR, 1.9)}</g>')


def _towns(land: Pixels) -> Pixels:
    """Blocks of buildings, which thin out away from the quays."""
    rng = np.random.default_rng(61)
    blocks = []
    for (x, y), reach, heading in TOWNS:
        for along, across in np.ndindex(25, 25):
            east, south = np.add(polar(5 * (along - 12), heading),
                                 polar(4.4 * (across - 12), heading + 90))
            if (np.hypot(east, south) < reach * rng.uniform(0.5, 1.2) and rng.random() < 0.88
                    and 3 < land[round(y + south), round(x + east)] < rng.uniform(9, 22)):
                block = box(0, 0, rng.uniform(2.6, 4.6), rng.uniform(2.2, 3.2))
                blocks.append(area(block, f"translate({x + east} {y + south}) rotate({heading})"))
    return drawn("".join(blocks))


def with_notes(picture: Pixels, land: Pixels, quiet: Pixels) -> Pixels:
    picture = inked(picture, "#6d5a78", 0.56 * lanes() * (1 - 0.7 * quiet) * ramp(land, 0, -4))
    picture = inked(picture, SEA_INK, 0.5 * _storm() * (1 - 0.5 * quiet))
    picture = inked(picture, "#5c3a30", 0.8 * _towns(land))
    picture = mix(picture, rgb("#24487a"), _anchor(HOME_PORT))
    return mix(picture, rgb("#9c3a2c"), _anchor(ENEMY_PORT))
