"""Transports: a slab-sided freighter, with a row of hatches where a warship has her turrets."""

from shapes import BOTH_SIDES, Point, box, circle, line, polar, rounded, rungs, spaced

from . import cargo, fittings, superstructure, weapons
from .hull import Hull, bollards, build_hull, ground_tackle, lay_planks
from .navies import BRASS, SOOT, WHITE
from .relief import INK, Pen
from .stowage import FORECASTLE, POOP, Bay, Use, derricks, stow
from .yard import Yard

BEAMS = {2: 88, 3: 96, 4: 102}
# Merchant buff, which no warship wears.
SPAR = "#f0d08a"


def _lines(length: float, imperial: bool) -> list[Point]:
    """The ends keep their shape at any length: only the parallel middle grows."""
    stern = ((0, 0.1), (3, 0.36), (14, 0.68), (36, 0.92), (70, 1)) if imperial else (
        (0, 0.3), (3, 0.5), (14, 0.76), (36, 0.95), (62, 1))
    bow = ((104, 1), (62, 0.9), (30, 0.6), (9, 0.25), (0, 0.03))
    return ([(x / length, y) for x, y in stern] + [(1 - x / length, y) for x, y in bow])


def build_transport(pen: Pen, yard: Yard) -> None:
    ship, navy = yard.ship, yard.navy
    hull = Hull(ship.length, BEAMS[ship.cells], _lines(ship.length, navy.imperial))
    deck = build_hull(pen, yard, hull, planked=False)
    bays = stow(ship, navy.imperial)
    for bay in bays:
        if bay.use is Use.ISLAND:
            _island(deck.at(bay.x), yard, bay.length, hull.beam - 12)
        elif bay.use is Use.MAST:
            _mast(deck.at(bay.x), yard)
        else:
            cargo.hatch(deck.at(bay.x), yard, bay.use, bay.length - 9, hull.beam * 0.52)
            _side_decks(deck, yard, hull, bay)
    for mast, hold in derricks(bays):
        _derricks(deck.at(mast.x, turn=0 if hold.x > mast.x else 180), yard, hold.length * 0.66)
    _poop(deck, yard, hull)
    stem = ship.length - FORECASTLE
    ground_tackle(deck, yard, hull, stem + 7, 15)
    bollards(deck, yard, hull, (POOP + 7, stem - 5))


def _poop(pen: Pen, yard: Yard, hull: Hull) -> None:
    navy = yard.navy
    outline = hull.outline(6, end=POOP - 2)
    pen.block(outline, 3, navy.steel)
    lay_planks(pen, yard, outline, navy.planks)
    fittings.platform(pen, yard, circle(25, 0, 14), 5)
    weapons.deck_gun(pen.at(26, z=5, turn=180, scale=1.15), yard)
    for side in BOTH_SIDES:
        fittings.raft(pen.at(31, side * 25, z=3, turn=side * 18), yard)


def _side_decks(pen: Pen, yard: Yard, hull: Hull, bay: Bay) -> None:
    for x in spaced(bay.x - bay.length / 2 + 5, bay.x + bay.length / 2 - 5, 18):
        for side in BOTH_SIDES:
            place = pen.at(x, side * (hull.beam * 0.26 + hull.half_beam(x) - 3) / 2)
            luck = yard.rng.random()
            if luck < 0.3:
                cargo.crate(place, yard, 13, 8, 5)
            elif luck < 0.55:
                cargo.drums(place, yard, 16)


def _winch(pen: Pen, yard: Yard) -> None:
    pen.block(box(0, 0, 7, 8), 2, yard.navy.dark_steel)
    pen.tube(line((0, -2), (0, 2)), 2.2, 5, yard.navy.steel)
    pen.stroke(line((-2, -1), (2, -1)) + line((-2, 1), (2, 1)), INK, 0.5, 0.6)


def _mast(pen: Pen, yard: Yard) -> None:
    """A goalpost of two king posts for Red, and a pole with a crosstree for Blue."""
    navy = yard.navy
    pen.block(rounded(0, 0, 13, 32, 5 if navy.imperial else 1), 7, navy.bright_steel, 0.9)
    for side in BOTH_SIDES:
        _winch(pen.at(0, side * 24), yard)
    pen = pen.at(0, turn=yard.askew(25))
    pen.tube(line((0, -19), (0, 19)), 1.7, 27, SPAR, floating=True)
    for y in (-17, 17) if navy.imperial else (0,):
        pen.dome((0, y), 3.8, 32, SPAR)
        pen.fill(circle(0, y, 1.5), navy.dark_steel)


def _derricks(pen: Pen, yard: Yard, reach: float) -> None:
    """A pair of booms, spread along +x so that the hatch shows between them."""
    for side in BOTH_SIDES:
        run, swing = polar(reach, side * (25 + yard.rng.uniform(-3, 3)) + yard.askew(22))
        tip = (3 + run, side * 10 + swing)
        pen.tube(line((3, side * 10), tip), 1.4, 16, SPAR, floating=True)
        pen.tube(line((0, side * 17), tip), 0.25, 19, yard.navy.bright_steel, floating=True)
        pen.tube(line(tip, (tip[0] + 0.1, tip[1])), 1.8, 19.5, yard.navy.dark_steel, floating=True)


def _cowl(pen: Pen) -> None:
    pen.dome((0, 0), 3.4, 8, WHITE)
    pen.fill(rounded(1.5, 0, 3, 4.6, 1.5), SOOT, 0.85)


def _island(pen: Pen, yard: Yard, length: float, width: float) -> None:
    """A boat deck from side to side, with the bridge across its fore end."""
    navy = yard.navy
    corner = 9 if navy.imperial else 2
    boat_deck = rounded(0, 0, length - 4, width, corner)
    pen.block(boat_deck, 7, navy.steel)
    pen.fill(boat_deck, navy.planks)
    pen.stroke("".join(line((-length, y), (length, y)) for y in spaced(-50, 50, 2.6)), INK, 0.4,
               0.25, within=boat_deck)
    pen.tube(boat_deck, 1, 8.6, WHITE)
    pen = pen.at(0, z=7)
    aft, bridge = 4 - length / 2, length / 2 - 15
    pen.block(rounded(-3, 0, length - 16, width * 0.46, corner), 4, navy.bright_steel, 1)
    for x in spaced(aft + 1, bridge - 10, 36):
        for side in BOTH_SIDES:
            fittings.boat(pen.at(x, side * (width / 2 - 9), scale=1.15), yard)
    fittings.platform(pen, yard, rounded(bridge + 2, 0, 13, width + 8, corner), 9, navy.steel)
    fittings.wheelhouse(pen.at(bridge), yard, rounded(0, 0, 17, 34, corner), 15)
    pen.fill(box(bridge, 0, 15, 8), navy.marking)
    pen.dome((bridge, 0), 2.2, 18, BRASS)
    for side in BOTH_SIDES:
        fittings.grille(pen.at(bridge - 1, side * 10.5, z=14, scale=0.8), yard)
    for side in BOTH_SIDES:
        fittings.searchlight(pen.at(bridge + 2, side * (width / 2 - 2), z=9), yard, 2)
    stack = bridge - 12 - length * 0.17
    superstructure.funnel(pen.at(stack, z=3, scale=min(1.2, length / 80)), yard, 23)
    for x in spaced(aft + 6, stack - 20, 13) if stack - aft > 34 else ():
        pen.block(box(x, 0, 8, 12), 6, navy.steel)
        pen.stroke(rungs((x - 2, x + 2), -4.5, 4.5), "#a9dcec", 2)
        for side in BOTH_SIDES:
            _cowl(pen.at(x, side * 14, z=2, turn=side * 20 + yard.askew(90)))
