"""A transport's hatches and what she carries, each drawn about the pen's origin."""

from shapes import BOTH_SIDES, box, circle, line, mirrored, rounded, rungs, spaced

from .fittings import insignia
from .navies import CANVAS, GLASS, SOOT, WHITE
from .relief import INK, Pen
from .stowage import Use
from .yard import Yard

COAMING = 4
TIMBER = ("#d9ac66", "#c08c4c", "#e6c88c")
OLIVE = "#6f7f45"
DRAB_CANVAS = "#a3a56c"


def crate(pen: Pen, yard: Yard, length: float, width: float, top: float) -> None:
    pen = pen.at(0, turn=yard.rng.uniform(-4, 4) + yard.askew(30))
    pen.block(box(0, 0, length, width), top, yard.rng.choice(TIMBER), 0.5)
    x, y = length / 2 - 1, width / 2 - 1
    pen.stroke(box(0, 0, 2 * x, 2 * y) + line((-x, -y), (x, y)), "#6b4520", 0.9, 0.7)


def drums(pen: Pen, yard: Yard, length: float) -> None:
    colour = yard.rng.choice((OLIVE, "#d8b040"))
    for x in spaced(-length / 2, length / 2, 5.6):
        for side in BOTH_SIDES:
            y = side * 2.8 + yard.askew(1.5)
            pen.block(circle(x, y, 2.1), 4.5, colour, 0.5)
            pen.stroke(circle(x, y, 1.5), INK, 0.4, 0.4)


def _lorry(pen: Pen, yard: Yard) -> None:
    """42 long and 15 wide."""
    pen = pen.at(0, turn=yard.askew(24))
    for x in (-14, -7, 15):
        pen.tube(line((x - 1.2, -6.6), (x + 1.2, -6.6)) + line((x - 1.2, 6.6), (x + 1.2, 6.6)),
                 1.5, 3, SOOT)
    pen.block(rounded(15, 0, 10, 7, 2), 5.5, OLIVE, 1.2)
    pen.block(box(10.5, 0, 3, 10), 6.5, GLASS, 0.4)
    pen.block(rounded(6.5, 0, 5, 10, 1), 8, OLIVE, 1.2)
    pen.block(rounded(-9, 0, 20, 9, 1), 9, DRAB_CANVAS, 2.4)
    pen.stroke(rungs(spaced(-21, 3, 5), -6.4, 6.4), INK, 0.6, 0.35)


def _barge(pen: Pen, yard: Yard) -> None:
    """A landing craft, 48 long and 19 wide, with her ramp forward."""
    navy = yard.navy
    pen = pen.at(0, turn=yard.askew(18))
    outline = mirrored((23, 6), (10, 9), (-17, 9), (-23, 6.5))
    pen.block(outline, 4, "#8a6238", 0.6)
    pen.stroke(rungs(spaced(-10, 16, 3.6), -8, 8), INK, 0.6, 0.4)
    pen.block(box(-16.5, 0, 11, 13, 1.5), 6, navy.steel)
    pen.block(box(-15, 2.5, 4, 4, 1), 8, navy.dark_steel)
    pen.block(box(19.5, 0, 6, 11.5), 6, navy.marking)
    pen.stroke(rungs((18, 20.5), -5, 5), INK, 0.5, 0.4)
    pen.tube(outline, 1.2, 7, navy.bright_steel)


def _tarpaulin(pen: Pen, yard: Yard, length: float, width: float) -> None:
    cover = box(0, 0, length - 8, width - 8, 1)
    pen.block(cover, COAMING + 2.5, CANVAS if yard.navy.imperial else "#b4c8d4", 2.2)
    # The hatch boards show through the canvas.
    for x in spaced(-length / 2, length / 2, 5):
        pen.fill(box(x, 0, 5, width), INK, round(yard.rng.uniform(0, 0.12), 2), within=cover)
    pen.stroke(rungs(spaced(-length / 2, length / 2, 12), 2 - width / 2, width / 2 - 2),
               "#4a4030", 0.9, 0.6)
    insignia(pen.at(0, scale=1.45), yard)


def _open_hold(pen: Pen, yard: Yard, length: float, width: float) -> None:
    pen.fill(box(0, 0, length - 3, width - 3), SOOT)
    for x in spaced(3 - length / 2, length / 2 - 3, 13):
        for y in spaced(3 - width / 2, width / 2 - 3, 13):
            if yard.rng.random() < 0.8:
                crate(pen.at(x, y), yard, 10, 10, COAMING + yard.rng.uniform(0.3, 4))


def hatch(pen: Pen, yard: Yard, use: Use, length: float, width: float) -> None:
    """A coaming in the fleet's colour, with whatever `use` puts on it."""
    navy = yard.navy
    coaming = box(0, 0, length, width, 1.5)
    pen.block(coaming, COAMING, navy.dark_steel, 0.8)
    if use is Use.BATTENED:
        _tarpaulin(pen, yard, length, width)
    elif use is Use.OPEN:
        _open_hold(pen, yard, length, width)
    else:
        pen.stroke(rungs(spaced(-length / 2, length / 2, 5), -width / 2, width / 2), WHITE, 0.5,
                   0.2)
        load, pitch = (_lorry, 17) if use is Use.LORRIES else (_barge, 24)
        for y in spaced(1 - width / 2, width / 2 - 1, pitch):
            load(pen.at(0, y, z=COAMING, scale=min(1, length / 52)), yard)
    pen.tube(coaming, 1.4, COAMING + 1.6, navy.marking)
