"""Hull forms, and what lies flat on a deck: planks, plates, rails and ground tackle."""

import math
from collections.abc import Sequence

from scipy.interpolate import PchipInterpolator

from shapes import BOTH_SIDES, Point, Shape, box, circle, line, mirrored, polygon, rungs, spaced

from .navies import BRASS, WHITE
from .relief import INK, Pen
from .yard import Yard

DECK_HEIGHT = 7


class Hull:
    """A plan view through `offsets`: fractions of the length and of the half beam."""

    def __init__(self, length: float, beam: float, offsets: Sequence[Point]) -> None:
        self.length = length
        self.beam = beam
        self._curve = PchipInterpolator([along * length for along, _ in offsets],
                                        [across * beam / 2 for _, across in offsets])

    def half_beam(self, x: float) -> float:
        return float(self._curve(min(max(x, 0), self.length)))

    def edge(self, inset: float = 0, end: float = math.inf) -> list[Point]:
        """Points a pixel apart along the starboard side, `inset` inboard."""
        stations = range(round(inset), round(min(end, self.length)) + 1)
        points = [(float(x), self.half_beam(x) - inset) for x in stations]
        return [(x, y) for x, y in points if y >= 0]

    def outline(self, inset: float = 0, end: float = math.inf) -> Shape:
        return mirrored(*self.edge(inset, end))


def lay_planks(pen: Pen, yard: Yard, area: Shape, colour: str, width: float = 2.6) -> None:
    pen.fill(area, colour)
    tones = [(WHITE, 0.06), (WHITE, 0.13), (INK, 0.05), (INK, 0.11), (INK, 0.0)]
    batches = [""] * len(tones)
    seams = ""
    for y in spaced(-64, 64, width):
        x = -yard.rng.uniform(0, 30)
        seams += line((0, y + width / 2), (yard.ship.length, y + width / 2))
        while x < yard.ship.length:
            run = yard.rng.uniform(22, 46)
            batches[yard.rng.randrange(len(tones))] += box(x + run / 2, y, run, width)
            seams += rungs([x], y - width / 2, y + width / 2)
            x += run
    for batch, (tone, opacity) in zip(batches, tones):
        pen.fill(batch, tone, opacity, within=area)
    pen.stroke(seams, INK, 0.4, 0.3, within=area)


def lay_plating(pen: Pen, yard: Yard, area: Shape) -> None:
    """Linoleum held by brass strips, or welded steel plates."""
    pen.fill(area, yard.navy.plating)
    frames = spaced(0, yard.ship.length, 15)
    strakes = spaced(-54, 54, 9)
    for tone in (WHITE, INK):
        plates = "".join(box(x + 7.5, y + 4.5, 15, 9) for x in frames for y in strakes
                         if yard.rng.random() < 0.3)
        pen.fill(plates, tone, 0.055, within=area)
    pen.stroke("".join(line((0, y), (yard.ship.length, y)) for y in strakes), INK, 0.4, 0.22, area)
    pen.stroke(rungs(frames, -60, 60), BRASS if yard.navy.imperial else INK, 0.55,
               0.65 if yard.navy.imperial else 0.3, area)


def build_hull(pen: Pen, yard: Yard, hull: Hull, planked: bool) -> Pen:
    """Builds the hull up to its rails, and returns a pen that stands on the deck."""
    pen.block(hull.outline(2), DECK_HEIGHT, yard.navy.hull, bevel=2)
    deck = hull.outline(4.8)
    if planked:
        lay_planks(pen, yard, deck, yard.navy.planks)
    else:
        lay_plating(pen, yard, deck)
    if yard.ship.kind == "destroyer":
        _paint_dazzle(pen, yard, deck)
    pen.stroke(deck, INK, 0.7, 0.45)
    _paint_bow(pen, yard, hull)
    pen = pen.at(0, z=DECK_HEIGHT)
    pen.tube(hull.outline(3.8), 0.35, 1.6, yard.navy.bright_steel, floating=True)
    for x, y in hull.edge(3.8)[::9]:
        for side in BOTH_SIDES:
            pen.dome((x, side * y), 0.65, 2, yard.navy.bright_steel)
    return pen


def _paint_dazzle(pen: Pen, yard: Yard, deck: Shape) -> None:
    """Slashes of camouflage, which tell a destroyer from a cruiser of the same length."""
    slashes = "".join(
        polygon((x - 36, 36), (x - yard.rng.uniform(-8, 8), 36), (x + 34, -36), (x + 12, -36))
        for x in spaced(0, yard.ship.length - 40, 76))
    pen.fill(slashes, yard.navy.dark_steel if yard.navy.imperial else yard.navy.hull, 0.55, deck)


def _paint_bow(pen: Pen, yard: Yard, hull: Hull) -> None:
    """Air recognition marks: a coloured stem, with a white chevron or bar behind it."""
    x = hull.length - min(hull.length * 0.2, 24 + hull.beam * 0.25)
    sweep = 0 if yard.navy.imperial else 34
    if yard.ship.kind == "transport":
        # On so bluff a bow, a warship's marks would cover the whole forecastle.
        x, sweep = hull.length - 27, sweep // 2
    area = hull.outline(5)
    pen.fill(mirrored((x, 0), (x - sweep, 40), (hull.length, 40)), yard.navy.marking, 0.8, area)
    pen.stroke(line((x - sweep, -40), (x, 0), (x - sweep, 40)), WHITE, 3.2, 0.95, area)


def bollards(pen: Pen, yard: Yard, hull: Hull, stations: Sequence[float]) -> None:
    for x in stations:
        for side in BOTH_SIDES:
            y = side * (hull.half_beam(x) - 7.5)
            pen.block(box(x, y, 6.5, 2.2), 0.8, yard.navy.dark_steel, 0.3)
            for post in BOTH_SIDES:
                pen.dome((x + 1.8 * post, y), 1.2, 2.8, yard.navy.bright_steel)


def ground_tackle(pen: Pen, yard: Yard, hull: Hull, x: float, reach: float) -> None:
    """Capstans at `x`, with chains running `reach` forward to the anchors."""
    navy = yard.navy
    for side in BOTH_SIDES:
        start = side * hull.half_beam(x) * 0.3
        hawse = side * (hull.half_beam(x + reach) - 5.5)
        for link in spaced(0, 1, 2.6 / reach):
            pen.dome((x + reach * link, start + (hawse - start) * link), 0.95, 1.2,
                     navy.bright_steel)
        pen.block(circle(x, start, 2.8), 3, navy.steel, 0.9)
        pen.fill(circle(x, start, 1.3), navy.dark_steel)
        anchor = pen.at(x + reach, hawse, turn=side * 28)
        anchor.tube("M0 0H7M4 -3Q7.5 -2.5 7.5 0Q7.5 2.5 4 3", 0.9, 3, navy.dark_steel)


def breakwater(pen: Pen, yard: Yard, hull: Hull, x: float) -> None:
    reach = hull.half_beam(x) - 6
    pen.tube(line((x - reach * 0.5, -reach), (x, 0), (x - reach * 0.5, reach)), 0.8, 3.4,
             yard.navy.bright_steel)
