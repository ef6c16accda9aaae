"""The two navies' dive bombers, nose along +x and 92 across the wings."""

import random

import numpy as np

from effects.model import photograph, spindle
from effects.picture import centred_grid, layered, paint
from noise import Field, blurred, smoothstep
from shapes import BOTH_SIDES, Shape, box, circle, line, mirrored, polygon, rungs, spaced
from ships.catalogue import SHIPS
from ships.fittings import insignia
from ships.navies import BRASS, SOOT, WHITE, Navy
from ships.relief import INK, Pen
from ships.yard import Yard

SIZE = 240
SCALE = 2.4
SPAN = 46
FUSELAGE = [(-38.0, 0.4), (-33.0, 1.4), (-14.0, 3.7), (4.0, 4.9), (24.0, 5.1)]
COWLING = [(22.0, 5.2), (24.0, 5.7), (30.0, 5.6), (32.0, 4.6), (32.6, 3.0)]
CANOPY = [(-11.0, 0.6), (-8.0, 2.3), (0.0, 2.8), (10.0, 2.8), (14.5, 0.8)]


def _aerofoil(pen: Pen, span: float, chord: float, navy: Navy, colour: str) -> Shape:
    """A cambered wing with its thickest line along x = 0. Returns its outline."""
    out = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 61))
    taper = (np.sqrt(1 - out ** 2) if navy.imperial
             else (1.08 - 0.6 * np.abs(out)) * np.sqrt(1 - out ** 24))

    def contour(share: float) -> Shape:
        places = list(zip(taper * chord * share, out * span * (0.9 + 0.1 * share)))
        return polygon(*((0.36 * x, y) for x, y in places),
                       *((-0.64 * x, y) for x, y in reversed(places)))

    pen.mound([(contour(np.sqrt(1 - rise ** 2)), 4 + 0.09 * chord * rise)
               for rise in np.linspace(0.0, 0.99, 24)], colour)
    return contour(1.0)


def _wings(pen: Pen, navy: Navy, skin: str) -> None:
    wings = _aerofoil(pen, SPAN, 21, navy, skin)
    yard = Yard(SHIPS[0], navy, wrecked=False, rng=random.Random(0))
    for side in BOTH_SIDES:
        panels = "".join(line((-15, side * y), (9, side * y)) for y in (9, 15, 22, 37))
        pen.stroke(panels + line((3.6, 0), (1.4, side * SPAN)), INK, 0.3, 0.35, within=wings)
        pen.stroke(line((-9, side * 5), (-7, side * 22), (-4, side * 40), (-12, side * 40)),
                   INK, 0.45, 0.6, within=wings)
        pen.fill(box(0, side * 6.8, 30, 3), SOOT, 0.45, within=wings)
        pen.fill(box(0, side * 44, 30, 7), navy.marking, within=wings)
        if navy.imperial:
            pen.stroke(line((7.6, side * 6), (6.6, side * 22)), BRASS, 2.6, within=wings)
        else:
            brakes = "".join(circle(-11.4 + 0.15 * y, side * y, 0.6) for y in spaced(9, 22, 2.1))
            pen.fill(brakes, SOOT, 0.8)
        insignia(pen.at(-1, side * 30, scale=0.56), yard)


def _fuselage(pen: Pen, navy: Navy, skin: str) -> None:
    body = spindle(pen, FUSELAGE, 6, skin)
    pen.fill(box(-19, 0, 5.6, 12), WHITE, within=body)
    pen.fill(box(-19, 0, 3.2, 12), navy.marking, within=body)
    pen.stroke(rungs((-26, -13, 17), -6, 6), INK, 0.3, 0.4, within=body)
    pen.stroke(line((16, -1.6), (23, -1.6)) + line((16, 1.6), (23, 1.6)), SOOT, 0.7)
    cowling = spindle(pen, COWLING, 6.1, "#2a2d33" if navy.imperial else skin)
    pen.fill(box(31.5, 0, 4, 14), navy.marking, within=cowling)
    pen.stroke(rungs((24.4,), -6, 6), INK, 0.5, 0.6, within=cowling)
    spindle(pen, [(32.0, 1.8), (35.0, 1.5), (37.5, 0.2)], 6, navy.bright_steel)
    glass = spindle(pen, CANOPY, 9.8, "#5f9fbd")
    pen.fill(circle(7, 0, 1.5) + circle(-4, 0, 1.5), "#4a3020", 0.8)
    pen.stroke(rungs((-7, -2, 1.5, 5, 10), -3, 3), "#dfe8ee", 0.5, within=glass)
    pen.tube(line((-16, 0), (-10, 0)), 0.4, 12, SOOT, floating=True)
    pen.block(mirrored((-38.5, 0.1), (-32, 0.5), (-24, 0.1)), 12, navy.marking, 0.4)


def _bomber(pen: Pen, navy: Navy) -> None:
    # Light enough to stand out on both fog and open sea.
    skin = "#8aa468" if navy.imperial else "#a9c8ea"
    tail = _aerofoil(pen.at(-28), 17, 11, navy, skin)
    pen.at(-28).stroke(line((-2.6, -17), (-2.6, 17)), INK, 0.4, 0.55, within=tail)
    _wings(pen.at(13), navy, skin)
    _fuselage(pen, navy, skin)


def bomber_frames(navy: Navy) -> list[Field]:
    """The plane and its shadow. Each navy's flies away from its own side of the screen."""
    turn = 180 if navy.imperial else 0
    plane = photograph(lambda pen: _bomber(pen.at(0, turn=turn, scale=SCALE), navy), SIZE, SIZE)
    dark = (0.0, 0.03, 0.07)
    return [layered(paint(dark, 0.7 * blurred(plane[..., 3], 1.8)), plane),
            paint(dark, blurred(plane[..., 3], 3.0))]


def propeller_frames() -> list[Field]:
    """The disc nearly edge on, with the blades caught at four angles."""
    x, y = centred_grid(24, 96)
    disc = smoothstep(0.95, 0.7, np.hypot(1.15 * x, y))
    tips = smoothstep(0.62, 0.74, np.abs(y)) * disc
    frames = []
    for step in range(4):
        reach = np.cos(2 * np.pi * (step / 12 + np.arange(3) / 3)) * 0.7
        blades = np.max([np.exp(-((y - at) / 0.17) ** 2) for at in reach], axis=0)
        frames.append(layered(paint((0.9, 0.94, 0.97), disc * (0.3 + 0.55 * blades)),
                              paint((1.0, 0.85, 0.3), 0.6 * tips)))
    return frames
