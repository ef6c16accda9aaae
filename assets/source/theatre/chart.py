"""Prints the chart, plate by plate."""

import numpy as np

from images import Pixels, ramp

from .border import graticule, margin, with_border
from .engraving import INK, inked, oval, reserved
from .geography import ENEMY_PORT, HOME_PORT, ROSE, SCALE_BAR, STORM
from .land import with_land
from .notes import lanes, with_notes
from .paper import aged
from .rose import rhumb_lines, with_rose
from .survey import survey
from .water import water

# Ovals that soundings keep out of.
ORNAMENTS = ((*ROSE, 130, 150), (*SCALE_BAR, 90, 36), (*STORM, 150, 135), (*HOME_PORT, 30, 30),
             (*ENEMY_PORT, 40, 40))


def chart() -> Pixels:
    surveyed, quiet = survey(), reserved()
    taken = np.max([margin(), lanes(), graticule(),
                    *(ramp(oval(x, y, wide, tall, 0), 1.05, 1) for x, y, wide, tall in ORNAMENTS)],
                   axis=0)
    picture = with_land(water(surveyed, quiet, taken), surveyed.land)
    picture = inked(picture, INK, 0.2 * graticule() * (1 - 0.6 * quiet))
    picture = inked(picture, "#8f5540",
                    0.44 * rhumb_lines() * (1 - 0.7 * quiet) * ramp(surveyed.land, 0, -3))
    picture = with_rose(with_notes(picture, surveyed.land, quiet))
    return aged(with_border(picture), quiet)
