"""Carrier planes and floatplanes, nose along +x, 36 across the wings."""

from shapes import BOTH_SIDES, box, circle, line, rungs

from .fittings import insignia
from .navies import BRASS, GLASS, SOOT, WHITE
from .relief import INK, Pen
from .yard import Yard

TAPERED_WINGS = "M7 0L5.4 16.5Q3.4 18.4 1 16.5L-2 0L1 -16.5Q3.4 -18.4 5.4 -16.5Z"
ELLIPTICAL_WINGS = "M7 0C7 10 5.6 18 3 18C0 18 -2 9 -2 0C-2 -9 0 -18 3 -18C5.6 -18 7 -10 7 0Z"
TAILPLANE = "M-10.5 0L-12.2 6Q-13.5 7 -14.8 6L-15 0L-14.8 -6Q-13.5 -7 -12.2 -6Z"


def plane(pen: Pen, yard: Yard, floats: bool = False) -> None:
    navy = yard.navy
    pen = pen.at(0, turn=yard.askew(70))
    if floats:
        for side in BOTH_SIDES:
            pen.tube(line((-5, side * 6), (12, side * 6)), 1.4, 2.5, navy.bright_steel)
    pen.block(TAILPLANE, 4.2, navy.aircraft, 0.5, underside=2.5)
    wings = ELLIPTICAL_WINGS if navy.imperial else TAPERED_WINGS
    pen.block(wings, 5, navy.aircraft, 0.7, underside=3)
    pen.stroke(line((1.6, -16), (0, -4)) + line((1.6, 16), (0, 4)), INK, 0.4, 0.4)
    for side in BOTH_SIDES:
        pen.fill(box(3, side * 17.5, 9, 3), navy.marking, within=wings)
        insignia(pen.at(3, side * 11.2, scale=0.3), yard)
    pen.tube(line((-15, 0), (-5, 0)), 1.2, 6.4, navy.aircraft, floating=True)
    pen.tube(line((-8, 0), (0, 0)), 1.8, 7, navy.aircraft, floating=True)
    pen.tube(line((-2, 0), (10, 0)), 2.5, 7.8, navy.aircraft, floating=True)
    pen.fill(circle(10.2, 0, 2.5), SOOT if navy.imperial else navy.marking)
    pen.tube(line((-2.5, 0), (3.5, 0)), 1.4, 8.8, "#a9dcec" if navy.imperial else GLASS, True)
    pen.stroke(rungs((-1, 2), -1.1, 1.1), INK if navy.imperial else WHITE, 0.4, 0.7)
    pen.tube(line((13, -4.6), (13, 4.6)), 0.45, 7, SOOT, floating=True)
    pen.dome((13.2, 0), 0.9, 7.6, BRASS)
