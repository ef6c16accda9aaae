"""Carriers: a flight deck over the hull, with galleries, an island and a deck park."""

from shapes import BOTH_SIDES, Shape, box, line, mirrored, rounded, rungs, spaced

from . import fittings, superstructure, weapons
from .aircraft import plane
from .hull import Hull, build_hull, lay_planks
from .navies import BRASS, SOOT, WHITE
from .relief import INK, Pen
from .yard import Yard

FLIGHT_DECK_HEIGHT = 15
HALF_WIDTH = 52
LINES = ((0, 0.3), (0.015, 0.56), (0.12, 0.9), (0.3, 1), (0.72, 1), (0.88, 0.76), (0.96, 0.36),
         (1, 0.03))


def build_carrier(pen: Pen, yard: Yard) -> None:
    length = yard.ship.length
    main_deck = build_hull(pen, yard, Hull(length, 104, LINES), planked=False)
    weapons.flak(main_deck.at(length - 25, scale=0.9), yard)
    stern, bow = 8, length - 38
    outline = _deck_outline(yard, stern, bow)
    pen.block(outline, FLIGHT_DECK_HEIGHT, yard.navy.hull, 1.4)
    lay_planks(pen, yard, outline, yard.navy.flight_deck)
    _wear(pen, yard, outline, bow)
    _markings(pen, yard, outline, stern, bow)
    deck = pen.at(0, z=FLIGHT_DECK_HEIGHT)
    island_x = length * (0.64 if yard.navy.imperial else 0.57)
    for x in (length * 0.44, bow - 124):
        _lift(deck.at(x), yard)
    _galleries(deck, yard, 70, bow - 95)
    if yard.navy.imperial:
        _imperial_island(deck.at(island_x, -42, scale=1.25), yard)
        _side_funnels(deck.at(length * 0.43, HALF_WIDTH), yard)
    else:
        _pacific_island(deck.at(island_x, 41, scale=1.2), yard)
        _lift(deck.at(length * 0.44, -52, scale=0.72), yard)
    _deck_park(deck, yard)


def _deck_outline(yard: Yard, stern: float, bow: float) -> Shape:
    if yard.navy.imperial:
        return mirrored((stern, 33), (stern + 5, 39), (stern + 90, HALF_WIDTH),
                        (bow - 150, HALF_WIDTH), (bow - 6, 30), (bow, 23))
    return mirrored((stern, 42), (stern + 5, 47), (stern + 44, 47), (stern + 56, HALF_WIDTH),
                    (bow - 90, HALF_WIDTH), (bow - 70, 44), (bow - 5, 41), (bow, 35))


def _wear(pen: Pen, yard: Yard, outline: Shape, bow: float) -> None:
    """Tie-down strips, and the rubber left by landings."""
    pen.stroke(rungs(spaced(0, bow, 13), -60, 60), INK, 0.6, 0.16, within=outline)
    for _ in range(12 * yard.ship.cells):
        x, y = yard.rng.uniform(30, bow - 80), yard.rng.gauss(0, 11)
        pen.stroke(line((x, y), (x + yard.rng.uniform(15, 60), y + yard.rng.uniform(-1.5, 1.5))),
                   SOOT, yard.rng.uniform(0.8, 3), 0.07)


def _markings(pen: Pen, yard: Yard, outline: Shape, stern: float, bow: float) -> None:
    navy = yard.navy
    pen.stroke(outline, navy.bright_steel, 2.4)
    for index, y in enumerate(spaced(-45, 45, 10)):
        pen.fill(box(stern + 14, y, 26, 10), WHITE if index % 2 else navy.marking, 0.92, outline)
    dashes = "".join(box(x, 0, 17, 2.8) for x in spaced(stern + 36, bow - 100, 29))
    pen.fill(box((stern + bow - 70) / 2, 0, bow - stern - 130, 2.6) if navy.imperial else dashes,
             WHITE, 0.9)
    for side in BOTH_SIDES:
        pen.stroke(line((stern + 34, side * 31), (bow - 130, side * 31), (bow - 18, side * 26)),
                   WHITE if navy.imperial else BRASS, 1.5, 0.8)
    pen.fill(box(bow - 7, 0, 10, 90), navy.marking, 0.95, outline)
    pen.fill(box(bow - 14, 0, 2.4, 90), WHITE, 0.9, outline)
    fittings.insignia(pen.at(bow - 58, scale=2.4), yard)
    wires = spaced(stern + 50, bow * 0.4, 19)
    pen.stroke(rungs(wires, -43, 43), SOOT, 0.7, 0.55)
    pen.fill("".join(box(x, side * 43, 3, 3) for x in wires for side in BOTH_SIDES), navy.steel)


def _lift(pen: Pen, yard: Yard) -> None:
    outline = box(0, 0, 44, 42, 7 if yard.navy.imperial else 2)
    pen.block(outline, 0.4, yard.navy.flight_deck, 0.6)
    pen.fill(outline, INK, 0.17)
    pen.stroke(rungs(spaced(-22, 22, 2.8), -22, 22), INK, 0.45, 0.3, within=outline)
    pen.stroke(outline, WHITE if yard.navy.imperial else BRASS, 2.6, 0.85, within=outline)
    pen.fill(box(0, 0, 17, 2.8), WHITE, 0.85)


def _galleries(pen: Pen, yard: Yard, start: float, end: float) -> None:
    """Catwalks and gun sponsons, a step below the edge of the flight deck."""
    if yard.navy.imperial:
        start, end = start + 16, end - 34
    pen = pen.at(0, z=-7)
    for side in BOTH_SIDES:
        walk = box((start + end) / 2, side * (HALF_WIDTH + 2), end - start, 9, 3)
        pen.block(walk, 1, yard.navy.platform)
        pen.stroke(rungs(spaced(start, end, 3), -70, 70), INK, 0.5, 0.35, within=walk)
        pen.stroke(walk, yard.navy.bright_steel, 0.9)
        for index, x in enumerate(spaced(start, end, 20)):
            if index % 7 in (0, 1):
                weapons.flak(pen.at(x, side * (HALF_WIDTH + 6.5), turn=side * 60), yard, top=2)
            elif index % 7 in (3, 5):
                fittings.raft(pen.at(x, side * (HALF_WIDTH + 5), z=1), yard)
            else:
                weapons.light_gun(pen.at(x, side * (HALF_WIDTH + 4.5), z=1, turn=side * 90), yard)


def _pacific_island(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    pen.block(box(0, 0, 116, 28, 9), 6, navy.steel, 1.6)
    fittings.platform(pen, yard, box(20, 0, 56, 26, 7), 11)
    fittings.wheelhouse(pen.at(30), yard, mirrored((10, 4), (6, 8.5), (-14, 8.5)), 18)
    fittings.director(pen.at(28, z=18), yard, 19)
    superstructure.funnel(pen.at(-18, z=5, scale=0.85), yard, 34)
    fittings.mast(pen.at(7), yard, 32, 38)
    weapons.flak(pen.at(-48, z=6, turn=180), yard)
    for end in BOTH_SIDES:
        weapons.gun_mount(pen.at(end * 73, turn=90 - 90 * end, scale=1.1), yard, 2, marked=True)


def _imperial_island(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    pen.block(rounded(0, 0, 84, 30, 15), 6, navy.steel, 1.6)
    fittings.platform(pen, yard, rounded(8, 0, 54, 27, 13), 12, navy.plating)
    fittings.wheelhouse(pen.at(15), yard, rounded(0, 0, 24, 15, 7.5), 20)
    fittings.director(pen.at(12, z=20), yard, 24)
    fittings.mast(pen.at(-10), yard, 31, 40)
    weapons.flak(pen.at(-30, z=6, turn=180), yard)


def _side_funnels(pen: Pen, yard: Yard) -> None:
    """Uptakes that curl outboard, to keep their smoke off the deck."""
    for x in (-24, 0, 24):
        pen.tube(line((x + 3, -2), (x - 2, 7)), 9.5, 4, yard.navy.steel)
        pen.stroke(f"M{x - 9} 5q8 -4 16 2", yard.navy.marking, 3)
        pen.fill(rounded(x - 2.5, 11.5, 13, 7, 3.5), SOOT)


def _deck_park(pen: Pen, yard: Yard) -> None:
    length = yard.ship.length
    for row, x in enumerate(spaced(48, length * 0.36, 40)):
        for y in ((-26, 26) if row % 2 == 0 else (0,)):
            plane(pen.at(x + 6, y, turn=yard.rng.uniform(-5, 5), scale=1.3), yard)
    clear_side = 1 if yard.navy.imperial else -1
    for x in spaced(length * 0.5, length * 0.72, 56):
        plane(pen.at(x, clear_side * 27, turn=-clear_side * 35, scale=1.3), yard)
