"""Patrol boats: a planing hull with torpedoes along the sides of a small cockpit."""

from shapes import BOTH_SIDES, box, mirrored, rounded, spaced

from . import fittings, superstructure, weapons
from .hull import Hull, bollards, build_hull
from .relief import Pen
from .yard import Yard

BEAM = 66
BLUE_LINES = ((0, 0.76), (0.02, 0.84), (0.3, 0.98), (0.52, 1), (0.74, 0.82), (0.91, 0.42),
              (1, 0.03))
RED_LINES = ((0, 0.42), (0.03, 0.68), (0.14, 0.9), (0.45, 1), (0.7, 0.84), (0.9, 0.38), (1, 0.02))


def build_patrol_boat(pen: Pen, yard: Yard) -> None:
    navy, length = yard.navy, yard.ship.length
    hull = Hull(length, BEAM, RED_LINES if navy.imperial else BLUE_LINES)
    deck = build_hull(pen, yard, hull, planked=True)
    cockpit = length * 0.54
    _cabin(deck.at(cockpit), yard)
    weapons.flak(deck.at(17, turn=180, scale=1.15), yard, barrels=2, top=1.5)
    for x in spaced(22, cockpit + 4, 58):
        for side in BOTH_SIDES:
            y = side * (hull.half_beam(x) - 10.5)
            weapons.torpedo(deck.at(x, y, turn=side * 4 + yard.askew(14)), yard, 44, 3.6)
    if yard.ship.cells == 1:
        weapons.deck_gun(deck.at(length * 0.76, scale=0.8), yard)
        _engine_casing(deck.at(40), yard, 20)
        return
    weapons.gun_mount(deck.at(length * 0.72, scale=1.3), yard, 1, marked=True)
    superstructure.funnel(deck.at(cockpit - 48, scale=0.66), yard)
    _engine_casing(deck.at(80), yard, 34)
    fittings.boat(deck.at(45), yard)
    bollards(deck, yard, hull, (length * 0.8,))


def _cabin(pen: Pen, yard: Yard) -> None:
    navy = yard.navy
    trunk = (rounded(-3, 0, 44, 26, 12) if navy.imperial
             else mirrored((20, 6), (12, 13), (-24, 13)))
    pen.block(trunk, 5, navy.steel, 1.8)
    roof = (rounded(0, 0, 19, 17, 8) if navy.imperial else mirrored((9, 4), (5, 9), (-8, 9)))
    fittings.wheelhouse(pen.at(5), yard, roof, 12)
    fittings.insignia(pen.at(4.5, scale=0.66), yard)
    fittings.platform(pen, yard, box(-13, 0, 12, 17, 2), 7, navy.dark_steel)
    fittings.mast(pen.at(-12, scale=0.7), yard, 28, 34)


def _engine_casing(pen: Pen, yard: Yard, length: float) -> None:
    pen.block(box(0, 0, length, 18, 2), 2.5, yard.navy.steel, 1)
    for x in spaced(-length / 2, length / 2, 10):
        for side in BOTH_SIDES:
            fittings.grille(pen.at(x, side * 4.4, z=1.5, scale=0.9), yard)
