"""Submarines: a round pressure hull with saddle tanks, a slatted casing and a conning tower."""

import math

from shapes import BOTH_SIDES, box, circle, line, mirrored, polygon, rounded, rungs, spaced

from . import fittings, weapons
from .hull import Hull, lay_planks
from .navies import BRASS, SOOT, WHITE
from .relief import INK, Pen
from .yard import Yard

BEAM = 51
CASING_HEIGHT = 17
BLUE_LINES = ((0, 0.05), (0.06, 0.3), (0.2, 0.7), (0.36, 0.98), (0.6, 1), (0.78, 0.74),
              (0.93, 0.38), (0.985, 0.17), (1, 0.03))
RED_LINES = ((0, 0.04), (0.08, 0.32), (0.22, 0.62), (0.3, 0.95), (0.4, 1), (0.66, 1),
             (0.76, 0.74), (0.92, 0.42), (1, 0.03))
CASING_LINES = ((0, 0), (0.04, 0.16), (0.25, 0.8), (0.45, 1), (0.7, 1), (0.92, 0.6), (1, 0.05))


def build_submarine(pen: Pen, yard: Yard) -> None:
    length, navy = yard.ship.length, yard.navy
    hull = Hull(length, BEAM, RED_LINES if navy.imperial else BLUE_LINES)
    _hydroplanes(pen, yard, hull)
    _pressure_hull(pen, yard, hull)
    _casing(pen, yard, Hull(length - 3, 20, CASING_LINES))
    deck = pen.at(0, z=CASING_HEIGHT)
    tower = length * 0.52
    _conning_tower(deck.at(tower, scale=1 if yard.ship.cells == 2 else 1.15), yard)
    weapons.deck_gun(deck.at(tower + 60, scale=1.1), yard)
    if yard.ship.cells > 2:
        weapons.deck_gun(deck.at(tower - 70, turn=180, scale=1.1), yard)
    for x in (*spaced(length * 0.16, tower - 96, 44), *spaced(tower + 96, length * 0.85, 44)):
        deck.block(circle(x, 0, 3.2), 1.8, navy.bright_steel, 0.8)
        deck.stroke(circle(x, 0, 1.6) + line((x - 1.6, 0), (x + 1.6, 0)), INK, 0.5, 0.7)


def _hydroplanes(pen: Pen, yard: Yard, hull: Hull) -> None:
    for x, reach, chord in ((22, 21, 15), (hull.length * 0.87, 25, 13)):
        for side in BOTH_SIDES:
            fin = polygon((x + chord * 0.6, 0), (x + chord * 0.15, side * reach),
                          (x - chord * 0.45, side * reach), (x - chord * 0.55, 0))
            pen.block(fin, 2, yard.navy.hull, 1.2)
            pen.fill(box(x, side * reach, 30, 8), yard.navy.marking, within=fin)


def _pressure_hull(pen: Pen, yard: Yard, hull: Hull) -> None:
    navy = yard.navy
    sections = [mirrored(*((x, y * step / 40) for x, y in hull.edge()[::2]))
                for step in range(40, 3, -1)]
    heights = [3 + 13 * math.sqrt(1 - (step / 40) ** 2) for step in range(40, 3, -1)]
    pen.mound(list(zip(sections, heights)), "#776d68" if navy.imperial else "#8da2b8")
    outline = hull.outline()
    pen.stroke(rungs(spaced(0, hull.length, 19), -30, 30), INK, 0.5, 0.3, within=outline)
    pen.stroke(hull.outline(7), INK, 0.5, 0.25)
    for x in (hull.length * 0.25, hull.length * 0.78):
        pen.fill(box(x, 0, 17, BEAM), WHITE, 0.9, within=outline)
        pen.fill(box(x, 0, 12, BEAM), navy.marking, within=outline)
    flood_ports = spaced(hull.length * 0.3, hull.length * 0.74, 7.5)
    pen.fill("".join(rounded(x, side * 13.6, 4.4, 1.8, 0.9) for side in BOTH_SIDES
                     for index, x in enumerate(flood_ports) if index % 6 != 5), SOOT, 0.8)


def _casing(pen: Pen, yard: Yard, casing: Hull) -> None:
    pen.block(casing.outline(0.5), CASING_HEIGHT, yard.navy.bright_steel, 0.8)
    slats = casing.outline(1.6)
    lay_planks(pen, yard, slats, yard.navy.planks if yard.navy.imperial else "#4c6381", 2.1)
    pen.stroke(rungs(spaced(0, casing.length, 24), -12, 12), INK, 0.7, 0.4, within=slats)
    pen.fill(box(casing.length - 14, 0, 34, 20), yard.navy.marking, within=slats)


def _conning_tower(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    fairwater = (rounded(-3, 0, 66, 22, 11) if navy.imperial
                 else "M31 0Q29 -11 12 -11H-8Q-30 -10 -40 0Q-30 10 -8 11H12Q29 11 31 0Z")
    pen.block(fairwater, 7, navy.steel if navy.imperial else navy.bright_steel, 2.4)
    weapons.flak(pen.at(-23, z=6, turn=180), yard, barrels=2, top=1.5)
    pen.block(rounded(7, 0, 36, 16, 8), 13, navy.marking, 2)
    fittings.platform(pen, yard, rounded(14, 0, 15, 11, 5.5), 13.5, navy.dark_steel)
    pen.dome((15, 0), 2, 15.5, BRASS)
    pen.block(rounded(-1, 0, 13, 4.4, 2.2), 18, navy.bright_steel, 1)
    for x, top in ((-4.5, 26), (2, 30)):
        pen.dome((x, 0), 1.6, top, navy.dark_steel)
    pen.tube(line((-4.5, -9), (-4.5, 9)), 0.55, 22, navy.bright_steel, floating=True)
