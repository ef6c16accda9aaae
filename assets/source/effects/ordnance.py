"""A bomb, a heavy shell, and a torpedo with its wake. All point right."""

import numpy as np

from effects.foam import lace
from effects.model import photograph, spindle
from effects.picture import centred_grid, layered, paint
from effects.volume import blackbody
from noise import Field, blurred, fractal, sample, smoothstep
from shapes import box, line, mirrored, rungs
from ships.navies import BRASS, SOOT
from ships.relief import INK, Pen

# The wake repeats every 30 steps, and has one more at each end as a margin.
WAKE_STEP = 16
WAKE_REPEAT = 30 * WAKE_STEP
WAKE_HEIGHT = 128


def _bomb(pen: Pen) -> None:
    pen.block(mirrored((-42, 13), (-31, 13), (-18, 3)), 11, "#aab2b4")
    body = spindle(pen, [(-40, 2), (-26, 5), (-8, 13), (20, 13), (32, 9), (40, 2)], 10, "#343a3c")
    pen.fill(box(22, 0, 7, 30) + box(-7, 0, 3, 30), "#ffd23c", within=body)
    pen.tube(line((-42, 0), (-24, 0)), 1, 24, "#aab2b4")
    pen.dome((40, 0), 2.6, 14, BRASS)


def bomb() -> Field:
    picture = photograph(_bomb, 96, 48)
    # A pale edge parts it from the dark sea.
    return layered(paint((0.9, 0.95, 1.0), 0.8 * blurred(picture[..., 3], 2.0)), picture)


def _heavy_shell(pen: Pen) -> None:
    profile = [(-50, 13), (-44, 16), (8, 16), (24, 14), (36, 10.5), (46, 6), (53, 0.5)]
    body = spindle(pen, profile, 8, "#79838e")
    pen.fill(box(-37, 0, 9, 40), "#e08a3c", within=body)
    pen.fill(box(50, 0, 14, 40), BRASS, within=body)
    pen.stroke(rungs((-42, -32, 18), -17, 17), INK, 1, 0.6, within=body)


def heavy_shell() -> Field:
    """Still glowing from the gun, most of all at its base."""
    picture = photograph(_heavy_shell, 120, 48)
    x, y = centred_grid(120, 48)
    heat = smoothstep(0.1, -0.9, x) * (1.0 - 0.6 * y ** 2)
    return layered(picture, paint(blackbody(0.35 + 0.7 * heat), 0.95 * heat * picture[..., 3]))


def _torpedo(pen: Pen) -> None:
    pen.block(mirrored((-84, 14), (-74, 14), (-58, 4)), 9, BRASS)
    body = spindle(pen, [(-88, 2), (-72, 5), (-44, 11), (72, 11), (82, 8.5), (88, 2)], 8, "#c3ccd2")
    pen.fill(box(72, 0, 44, 30), "#f0b040", within=body)
    pen.fill(box(47, 0, 5, 30), SOOT, within=body)
    pen.stroke(rungs((-44, -20, 14), -12, 12), INK, 1, 0.5, within=body)


def torpedo() -> Field:
    """Seen through a little water, which tints it and ripples over it."""
    picture = photograph(_torpedo, 192, 48)
    ripples = smoothstep(-1.0, 1.5, fractal((48, 192), 4.0, seed=95, falloff=1.6))
    alpha = picture[..., 3]
    return layered(paint((0.0, 0.06, 0.1), blurred(alpha, 2.5)), picture,
                   paint((0.05, 0.42, 0.52), alpha * (0.26 + 0.3 * ripples)))


def wake() -> Field:
    """Fresh froth, above the lace that it opens into."""
    width = WAKE_REPEAT + 2 * WAKE_STEP
    _, across = centred_grid(width, WAKE_HEIGHT)
    y, x = np.indices((WAKE_HEIGHT, width)) / WAKE_REPEAT
    shape = (WAKE_REPEAT, WAKE_REPEAT)
    ragged = sample(fractal(shape, 14.0, seed=96), y, x)
    web = sample(lace(WAKE_REPEAT, 24, seed=97), y, x)
    out = np.abs(across) * (1.0 + 0.2 * ragged)
    inside = smoothstep(0.95, 0.8, np.abs(across))

    froth = smoothstep(0.0, 0.9, 0.8 * smoothstep(0.95, 0.1, out) + 0.75 * web - 0.5)
    amount = 0.36 * smoothstep(0.9, 0.5, out) + 0.22 * smoothstep(0.3, 0.0, out) + 0.11 * ragged
    strands = smoothstep(0.0, 0.85, amount + 0.85 * web - 0.62) * smoothstep(0.95, 0.65, out)
    aerated = paint((0.36, 0.8, 0.84), 0.45 * smoothstep(1.0, 0.3, out) * inside)
    white = (0.95, 0.98, 1.0)
    return np.vstack([paint(white, froth * inside),
                      layered(aerated, paint(white, strands * inside))])
