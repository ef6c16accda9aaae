"""Boats, masts and deck clutter, each drawn about the pen's origin."""

from shapes import Shape, box, circle, line, polar, rounded, rungs, spaced, star

from .navies import BRASS, CANVAS, GLASS, WHITE
from .relief import INK, Pen
from .yard import Yard

BOAT = "M-12 -3Q-4 -5 3 -4.2Q10 -3 13 0Q10 3 3 4.2Q-4 5 -12 3Z"
ANCHOR = circle(5, 0, 1.2) + "M3.6 0H-6M1.8 -2.8V2.8M-1.6 -5Q-5 -4.6 -6 0Q-5 4.6 -1.6 5"


def insignia(pen: Pen, yard: Yard) -> None:
    """The fleet's mark, 10 in radius: an anchor in a ring, or nested lozenges."""
    if yard.navy.imperial:
        pen.fill(star(2, 11.5, 9.5), WHITE)
        pen.fill(star(2, 9.4, 7.7), yard.navy.marking)
        pen.fill(star(2, 3.8, 3.1), WHITE)
    else:
        pen.fill(circle(0, 0, 10), WHITE)
        pen.fill(circle(0, 0, 9.2), yard.navy.marking)
        pen.fill(circle(0, 0, 8), yard.navy.flight_deck)
        pen.stroke(ANCHOR, WHITE, 1.25)


def boat(pen: Pen, yard: Yard, covered: bool = False) -> None:
    pen = pen.at(0, turn=yard.askew(35))
    pen.block(BOAT, 4, WHITE, 0.8)
    inside = pen.at(0, scale=0.8)
    inside.fill(BOAT, "#8a6238")
    inside.stroke(rungs((-7, -2, 3, 7), -5, 5), CANVAS, 1.3, within=BOAT)
    if covered:
        pen.block(rounded(0, 0, 9, 4, 1.5), 6, CANVAS, 1)
    for x in (-8, 7):
        pen.tube(line((x, -5.5), (x, 5.5)), 0.45, 6.4, yard.navy.dark_steel, floating=True)


def raft(pen: Pen, yard: Yard) -> None:
    outline = rounded(0, 0, 9, 4.6, 2.3)
    pen.block(outline, 0.8, yard.navy.dark_steel, 0.2)
    pen.stroke(rungs((-2, 0, 2), -2, 2), CANVAS, 0.5, 0.6)
    pen.tube(outline, 0.95, 2.2, CANVAS)


def hatch(pen: Pen, yard: Yard) -> None:
    pen.block(rounded(0, 0, 6, 4.6, 1), 1.5, yard.navy.steel)
    pen.stroke(circle(0, 0, 1.1), INK, 0.5, 0.6)


def vent(pen: Pen, yard: Yard) -> None:
    pen.dome((0, 0), 2.3, 3.6, yard.navy.bright_steel)


def grille(pen: Pen, yard: Yard) -> None:
    pen.block(box(0, 0, 8, 5), 2.2, yard.navy.steel)
    pen.stroke(rungs(spaced(-3.6, 3.6, 1.7), -1.7, 1.7), INK, 0.8, 0.7)


def clutter(pen: Pen, yard: Yard) -> None:
    yard.rng.choice((hatch, vent, grille, hatch))(pen, yard)


def searchlight(pen: Pen, yard: Yard, top: float) -> None:
    pen.block(circle(0, 0, 4.2), top, yard.navy.platform, 0.4)
    pen.tube(circle(0, 0, 4.2), 0.5, top + 1.4, yard.navy.bright_steel)
    pen.dome((0, 0), 2.4, top + 3.5, "#dff3f7")


def platform(pen: Pen, yard: Yard, shape: Shape, top: float, colour: str = "") -> None:
    """One tier of superstructure: a deck inside a splinter screen."""
    pen.block(shape, top, colour or yard.navy.platform, 0.5)
    pen.tube(shape, 0.85, top + 1.5, yard.navy.bright_steel)


def wheelhouse(pen: Pen, yard: Yard, shape: Shape, top: float) -> None:
    """A roofed tier with a band of raked windows round its forward half."""
    pen.block(shape, top, yard.navy.bright_steel, 2.4)
    forward = box(50, 0, 100, 100)
    pen.stroke(shape, GLASS, 3.6, within=forward)
    mullions = "".join(line((0, 0), polar(10.5, angle)) for angle in range(-75, 76, 15))
    pen.stroke(mullions, yard.navy.bright_steel, 0.5)
    pen.fill(shape, yard.navy.bright_steel)


def director(pen: Pen, yard: Yard, span: float) -> None:
    """A gunnery director with its rangefinder arms."""
    pen = pen.at(0, turn=yard.askew(60))
    pen.tube(line((-1, -span / 2), (-1, span / 2)), 1.5, 3.6, yard.navy.bright_steel, True)
    pen.block(rounded(0, 0, 7, 7, 3.5 if yard.navy.imperial else 1), 5, yard.navy.steel, 1.3)
    pen.fill(circle(0, 0, 2.2), yard.navy.marking)


def mast(pen: Pen, yard: Yard, top: float, span: float) -> None:
    navy = yard.navy
    pen = pen.at(0, turn=yard.askew(40))
    pen.tube(line((0, -span / 2), (0, span / 2)), 0.7, top - 2, navy.bright_steel, floating=True)
    pen.dome((0, 0), 1.9, top, BRASS if navy.imperial else navy.bright_steel)
    if not navy.imperial:
        radar = pen.at(0, turn=28)
        radar.tube(box(1.5, 0, 3, 13) + line((0, -2.2), (3, -2.2)) + line((0, 2.2), (3, 2.2)),
                   0.45, top + 1, WHITE, floating=True)


def catapult(pen: Pen, yard: Yard, length: float) -> None:
    pen.block(circle(0, 0, 5), 2, yard.navy.dark_steel)
    pen.block(box(0, 0, length, 4), 4.5, yard.navy.dark_steel, 0.8, underside=2)
    lattice = [(x, 1.5 if index % 2 else -1.5)
               for index, x in enumerate(spaced(-length / 2, length / 2, 3))]
    pen.stroke(line(*lattice), yard.navy.bright_steel, 0.7)
