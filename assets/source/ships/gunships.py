"""Battleships, cruisers and destroyers: one way of building, in three sets of proportions."""

from dataclasses import dataclass

from shapes import BOTH_SIDES, Point, line, mirrored, rungs, spaced

from . import fittings, superstructure, weapons
from .aircraft import plane
from .hull import Hull, bollards, breakwater, build_hull, ground_tackle
from .layouts import GUNS, Station, arrange
from .relief import INK, Pen
from .yard import Yard

DECKHOUSE_HEIGHT = 4


@dataclass(frozen=True)
class Proportions:
    beam: float
    fitting_scale: float
    # The clear deck at each end: a fixed part, to which a share of the length is added.
    quarterdeck: float
    forecastle: float
    blue_lines: tuple[Point, ...]
    red_lines: tuple[Point, ...]


PROPORTIONS = {
    "battleship": Proportions(
        112, 1.08, 42, 64,
        ((0, 0.14), (0.012, 0.36), (0.06, 0.63), (0.2, 0.91), (0.36, 1), (0.55, 1), (0.72, 0.8),
         (0.87, 0.42), (0.975, 0.14), (1, 0.02)),
        ((0, 0.06), (0.015, 0.26), (0.08, 0.57), (0.22, 0.9), (0.38, 1), (0.6, 0.99), (0.76, 0.76),
         (0.89, 0.42), (0.975, 0.21), (1, 0.04))),
    "cruiser": Proportions(
        86, 0.84, 30, 46,
        ((0, 0.52), (0.02, 0.62), (0.16, 0.9), (0.35, 1), (0.55, 0.98), (0.76, 0.7), (0.92, 0.28),
         (1, 0.02)),
        ((0, 0.1), (0.015, 0.34), (0.1, 0.72), (0.3, 0.98), (0.55, 0.98), (0.78, 0.7), (0.93, 0.28),
         (1, 0.02))),
    "destroyer": Proportions(
        68, 0.76, 30, 32,
        ((0, 0.6), (0.012, 0.72), (0.12, 0.92), (0.3, 1), (0.6, 1), (0.8, 0.72), (0.93, 0.3),
         (1, 0.02)),
        ((0, 0.26), (0.015, 0.55), (0.09, 0.84), (0.3, 0.98), (0.66, 1), (0.83, 0.74), (0.94, 0.34),
         (1, 0.02))),
}


def build_gunship(pen: Pen, yard: Yard) -> None:
    ship, navy = yard.ship, yard.navy
    plan = PROPORTIONS[ship.kind]
    hull = Hull(ship.length, plan.beam, plan.red_lines if navy.imperial else plan.blue_lines)
    deck = build_hull(pen, yard, hull, planked=ship.kind == "battleship"
                      or (ship.kind == "cruiser" and not navy.imperial))
    start = plan.quarterdeck + 0.06 * ship.length
    end = ship.length - plan.forecastle - 0.1 * ship.length
    stations = arrange(ship.name, navy.imperial, start, end)
    midships = [x for station, x in stations if station not in GUNS]
    house_start = midships[0] - 20 * plan.fitting_scale
    house_end = midships[-1] + 26 * plan.fitting_scale

    _deckhouse(deck, yard, hull, house_start, house_end)
    for station, x in stations:
        height = 0 if station in GUNS else DECKHOUSE_HEIGHT
        _equip(deck.at(x, z=height, scale=plan.fitting_scale), yard, station)
    _waist(deck, yard, hull, house_start, house_end)
    _deck_edges(deck, yard, hull, start - 10, house_start - 4)
    _deck_edges(deck, yard, hull, house_end + 4, end - 4)
    _quarterdeck(deck, yard, hull, start)
    breakwater(deck, yard, hull, end + 20 * plan.fitting_scale)
    forecastle = ship.length - end
    ground_tackle(deck, yard, hull, end + forecastle * 0.36, forecastle * 0.26)
    bollards(deck, yard, hull, (start * 0.62, end + 4))


def _equip(pen: Pen, yard: Yard, station: Station) -> None:
    match station:
        case Station.GUN | Station.RAISED_GUN:
            _main_gun(pen, yard, raised=station is Station.RAISED_GUN)
        case Station.AFT_GUN | Station.RAISED_AFT_GUN:
            _main_gun(pen.at(0, turn=180), yard, raised=station is Station.RAISED_AFT_GUN)
        case Station.AFT_CONTROL:
            superstructure.aft_control(pen, yard)
        case Station.FLAK:
            superstructure.flak_deck(pen, yard)
        case Station.BOATS:
            for y in (-15, 0, 15):
                fittings.boat(pen.at(0, y, scale=1.1), yard, covered=y == 0)
        case Station.CATAPULT:
            trained = pen.at(0, turn=-28)
            fittings.catapult(trained, yard, 60)
            plane(trained.at(3, z=4.5, scale=1.4), yard, floats=True)
        case Station.TORPEDOES:
            weapons.torpedo_bank(pen.at(0, scale=1.15), yard)
        case Station.FUNNEL:
            superstructure.funnel(pen, yard)
        case Station.GREAT_FUNNEL:
            superstructure.great_funnel(pen, yard)
        case Station.BRIDGE:
            superstructure.bridge(pen, yard)


def _main_gun(pen: Pen, yard: Yard, raised: bool) -> None:
    imperial = yard.navy.imperial
    if yard.ship.kind == "destroyer":
        weapons.gun_mount(pen.at(0, z=5 if raised else 0, scale=1.85), yard,
                          2 if imperial else 1, marked=True)
    elif yard.ship.kind == "cruiser":
        weapons.turret(pen.at(0, scale=0.95), yard, 2, raised)
    else:
        weapons.turret(pen, yard, 3, raised)


def _deckhouse(pen: Pen, yard: Yard, hull: Hull, start: float, end: float) -> None:
    half = hull.beam * 0.29
    cut = half * (0.9 if yard.navy.imperial else 0.5)
    outline = mirrored((start, half * 0.5), (start + cut, half), (end - cut, half),
                       (end, half * 0.5))
    pen.block(outline, DECKHOUSE_HEIGHT, yard.navy.platform, 0.6)
    pen.stroke(rungs(spaced(start, end, 8), -half, half), INK, 0.4, 0.25, within=outline)
    pen.stroke(outline, yard.navy.bright_steel, 1.3)
    if yard.ship.kind == "battleship":
        for x in spaced(start + cut, end - cut, 17):
            for side in BOTH_SIDES:
                fitting = yard.rng.choice((fittings.raft, fittings.grille, weapons.light_gun))
                fitting(pen.at(x, side * (half - 5.5), z=DECKHOUSE_HEIGHT, scale=0.9), yard)


def _waist(pen: Pen, yard: Yard, hull: Hull, start: float, end: float) -> None:
    """The side decks: secondary guns and flak on big ships, boats and rafts on destroyers."""
    kind = yard.ship.kind
    for index, x in enumerate(spaced(start, end, 26)):
        bearing = 35 if x > (start + end) / 2 else 145
        for side in BOTH_SIDES:
            y = hull.half_beam(x)
            if kind == "battleship" and index % 2 == 0:
                weapons.gun_mount(pen.at(x, side * (y - 14), turn=side * bearing), yard, 2)
            elif kind == "battleship":
                weapons.flak(pen.at(x, side * (y - 5), turn=side * 90, scale=1.05), yard)
            elif kind == "cruiser" and index % 2 == 0:
                weapons.flak(pen.at(x, side * (y - 5), turn=side * bearing, scale=1.15), yard)
            elif index % 4 == 1:
                fittings.boat(pen.at(x, side * (y - 9.5), scale=0.9), yard, index > 1)
            elif index % 4 == 3:
                fittings.raft(pen.at(x, side * (y - 9)), yard)
            else:
                weapons.light_gun(pen.at(x, side * (y - 9), turn=side * 70), yard)


def _deck_edges(pen: Pen, yard: Yard, hull: Hull, start: float, end: float) -> None:
    """Small fittings beside the turrets, wherever the deck is wide enough."""
    for index, x in enumerate(spaced(start, end, 19)):
        y = hull.half_beam(x) - 10
        if y < hull.beam * 0.27:
            continue
        for side in BOTH_SIDES:
            if index % 2:
                weapons.light_gun(pen.at(x, side * y, turn=side * 75), yard)
            else:
                fittings.clutter(pen.at(x, side * y, scale=0.85), yard)


def _quarterdeck(pen: Pen, yard: Yard, hull: Hull, length: float) -> None:
    if yard.ship.kind == "destroyer":
        for side in BOTH_SIDES:
            weapons.depth_charges(pen.at(3, side * 11), yard, 22)
            y = hull.half_beam(28) - 1
            guard = line((14, side * (y - 2)), (19, side * (y + 5)), (35, side * (y + 6)),
                         (41, side * (y + 1)))
            pen.tube(guard, 0.9, 0, yard.navy.bright_steel)
    elif yard.ship.kind == "battleship":
        for side in BOTH_SIDES:
            weapons.flak(pen.at(22, side * (hull.half_beam(22) - 7), turn=side * 140), yard)
        fittings.hatch(pen.at(14), yard)
    else:
        weapons.flak(pen.at(14, turn=180), yard)
    for side in BOTH_SIDES:
        fittings.vent(pen.at(length * 0.8, side * hull.beam * 0.2, scale=0.8), yard)
