"""Guns and torpedoes. Each is drawn about the pen's origin, pointing along +x."""

from shapes import BOTH_SIDES, box, circle, line, mirrored, polygon, rounded, rungs, spaced

from .navies import BRASS, CANVAS, SOOT, WHITE
from .relief import INK, Pen
from .yard import Yard

ROUND_GUNHOUSE = "M17 -12L6 -17H-10C-29 -17 -29 17 -10 17H6L17 12Z"
ANGULAR_GUNHOUSE = mirrored((17, 13.5), (2, 17.5), (-19, 16.5), (-24, 11))


def _abreast(count: int, pitch: float) -> list[float]:
    return [(index - (count - 1) / 2) * pitch for index in range(count)]


def _heavy_barrel(pen: Pen, yard: Yard) -> None:
    barrel = pen.at(0, turn=yard.askew(8))
    colour = yard.navy.bright_steel
    barrel.tube(line((0, 0), (42, 0)), 2.15, 11, colour, floating=True)
    barrel.stroke(rungs([42.6], -1, 1), SOOT, 2, 0.75)
    barrel.tube(line((0, 0), (19, 0)), 2.9, 11.8, colour, floating=True)
    blast_bag = CANVAS if yard.navy.imperial else yard.navy.dark_steel
    barrel.tube(line((0, 0), (4, 0)), 3.4, 12.6, blast_bag)


def turret(pen: Pen, yard: Yard, barrels: int, raised: bool) -> None:
    """A main turret. A raised one fires over its neighbour."""
    navy = yard.navy
    lift = 7 if raised else 0
    pen.block(circle(0, 0, 21.5), 2.5 + lift, navy.platform, 1.2)
    pen = pen.at(0, z=lift, turn=yard.askew(42))
    for y in _abreast(barrels, 9 if barrels > 2 else 12):
        _heavy_barrel(pen.at(18, y), yard)
    pen.block(box(-14, 0, 5, 47, 1), 11, navy.steel, 0.9)
    house = ROUND_GUNHOUSE if navy.imperial else ANGULAR_GUNHOUSE
    pen.block(house, 14, navy.steel if navy.imperial else navy.bright_steel, 3.2)
    pen.fill(box(3, 0, 11, 40), navy.marking, 0.95, within=house)
    pen.stroke(rungs((-3.4, 9.4), -20, 20), WHITE, 1.4, 0.9, within=house)
    pen.stroke(rungs((-11, -18), -20, 20) + line((-26, 0), (-4, 0)), INK, 0.5, 0.3, within=house)
    for side in BOTH_SIDES:
        pen.block(rounded(13.5, side * 8, 3.5, 2.6, 1), 15.3, navy.steel, 0.5)
        pen.block(circle(-14.5, side * 7, 2.3), 15.2, navy.bright_steel, 0.6)


def gun_mount(pen: Pen, yard: Yard, barrels: int, marked: bool = False) -> None:
    """An enclosed medium gun: a destroyer's main battery, a larger ship's secondary."""
    navy = yard.navy
    pen.block(circle(0, 0, 9.6), 1.5, navy.dark_steel, 0.5)
    pen = pen.at(0, turn=yard.askew(55))
    for y in _abreast(barrels, 4.8):
        pen.tube(line((6, y), (22, y)), 1.05, 6.5, navy.bright_steel, floating=True)
        pen.stroke(line((21.3, y), (22.2, y)), SOOT, 1.9, 0.7)
        pen.tube(line((6, y), (9.5, y)), 1.9, 7.2, CANVAS if navy.imperial else navy.dark_steel)
    house = (rounded(-1, 0, 14, 12.5, 5) if navy.imperial
             else mirrored((6, 4.6), (2.5, 6.2), (-8, 6.2)))
    pen.block(house, 8.5, navy.bright_steel, 1.7)
    if marked:
        pen.fill(box(0, 0, 4.6, 14), navy.marking, within=house)
    pen.block(box(-5, -2.4, 2.2, 2.2), 9.4, navy.steel, 0.4)


def flak(pen: Pen, yard: Yard, barrels: int = 0, top: float = 3) -> None:
    """An anti-aircraft mount in its splinter tub."""
    navy = yard.navy
    pen.block(circle(0, 0, 7), top, navy.platform, 0.4)
    pen = pen.at(0, z=top, turn=yard.askew(90))
    pen.tube(circle(0, 0, 7), 0.95, 1.6, navy.bright_steel)
    pen.block(box(-1.3, 0, 4, 6.4, 0.8), 2.4, navy.bright_steel, 0.5)
    for y in _abreast(barrels or (3 if navy.imperial else 4), 1.7):
        pen.tube(line((0, y), (9, y)), 0.55, 3.4, navy.dark_steel, floating=True)


def light_gun(pen: Pen, yard: Yard) -> None:
    pen.block(circle(0, 0, 2), 1.5, yard.navy.dark_steel, 0.3)
    pen.tube("M0.5 -3Q3.5 0 0.5 3", 0.6, 3.4, yard.navy.bright_steel)
    pen.tube(line((-2, 0), (6.5, 0)), 0.5, 4, yard.navy.dark_steel, floating=True)


def deck_gun(pen: Pen, yard: Yard) -> None:
    """An open gun on a pedestal."""
    navy = yard.navy
    pen.block(circle(0, 0, 8), 0.8, navy.dark_steel, 0.4)
    pen.stroke(circle(0, 0, 7.4), navy.bright_steel, 0.8)
    pen = pen.at(0, turn=yard.askew(60))
    pen.block(box(0, 0, 5, 8, 1), 4, navy.steel)
    pen.tube(line((0, 0), (21, 0)), 1.1, 6, navy.bright_steel, floating=True)
    pen.tube(line((-5, 0), (5, 0)), 2, 6.8, navy.bright_steel)
    for side in BOTH_SIDES:
        pen.dome((-3, side * 5), 1.4, 3.5, navy.steel)


def torpedo(pen: Pen, yard: Yard, length: float, radius: float) -> None:
    half = length / 2
    pen.tube(line((half - 3, 0), (half + 1, 0)), radius * 0.9, 2 * radius + 0.8,
             BRASS if yard.navy.imperial else yard.navy.marking)
    pen.tube(line((-half, 0), (half - 5, 0)), radius, 2 * radius + 1.2, yard.navy.bright_steel)
    pen.stroke(rungs(spaced(-half, half - 5, 9), 0.4 - radius, radius - 0.4), INK, 0.8, 0.45)


def torpedo_bank(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    pen.block(circle(0, 0, 16), 1, navy.dark_steel)
    pen = pen.at(0, z=1.5, turn=-16 + yard.askew(50))
    for y in _abreast(4 if navy.imperial else 5, 5):
        torpedo(pen.at(2, y), yard, 42, 2.2)
    cabin = rounded(-7, 0, 14, 20, 4) if navy.imperial else circle(-7, 0, 4.6)
    pen.block(cabin, 9.5, navy.steel, 1.4)
    pen.block(circle(-7, 0, 2), 10.4, navy.bright_steel, 0.4)


def depth_charges(pen: Pen, yard: Yard, length: float) -> None:
    """A rack that runs forward from the origin."""
    pen.block(polygon((0, -3.6), (length, -3.6), (length, 3.6), (0, 3.6)), 1.6, yard.navy.steel)
    for x in spaced(0, length, 4.4):
        pen.tube(line((x, -1.5), (x, 1.5)), 1.8, 4.6, yard.navy.dark_steel)
        pen.stroke(line((x - 1, 0), (x + 1, 0)), BRASS, 0.8, 0.8)
