"""Ribbons that the game bends along a coast, with the sea at the top and the land at the bottom.

Each is a row of panels a cell long. All panels end alike, so any may follow any other.
"""

import numpy as np

from images import graded
from islands.model import Model, colour
from islands.plants import UNDERGROWTH, add_tree
from noise import Field, blurred, fractal, mix, smoothstep

# These, and where the sand ends, are also known to coast.hpp and coast.cpp.
PANELS = 12
WATERLINE = 0.52

PANEL_WIDTH = 160


def _noise(rows: int, cycles: float, seed: int, falloff: float = 1.0) -> Field:
    """Noise that differs in the middle of each panel, and is the same at their ends."""
    shape = (PANEL_WIDTH, PANEL_WIDTH)
    ends, *middles = (fractal(shape, cycles, 100 * seed + index, falloff)[:rows]
                      for index in range(PANELS + 1))
    turn = smoothstep(0.5, 0.36, np.abs(np.linspace(-0.5, 0.5, PANEL_WIDTH))) * np.pi / 2
    return np.hstack([0.6 * ends * np.cos(turn) + middle * np.sin(turn) for middle in middles])


def _shallows(down: Field) -> Field:
    """Sand under clear water, with heads of coral and a net of sunlight."""
    rows = len(down)
    depth = down + 0.05 * _noise(rows, 3, 2) * smoothstep(WATERLINE, 0.33, down)
    water = graded(depth, "#177f90", "#219aa2", "#3db5b0", "#6fcaba", "#a9d6bd",
                   stops=(0.04, 0.2, 0.34, 0.45, WATERLINE))
    reef = np.exp(-((down - 0.27) / 0.12) ** 2)
    coral = smoothstep(1.25, 1.75, 0.8 * _noise(rows, 7, 3, 0.6) + 0.7 * _noise(rows, 2, 4)
                       + 3.0 * reef - 1.8)
    heads = mix(colour("#14566a"), colour("#35776f"), smoothstep(-1, 2, _noise(rows, 22, 5)))
    water = mix(water, heads, 0.72 * coral)
    sunlight = smoothstep(0.3, 0, np.abs(_noise(rows, 13, 6, 2))) * smoothstep(0.12, 0.38, down)
    return mix(water, colour("#e4fff4"), 0.14 * sunlight)


def _sand_ends() -> Field:
    """How far down the beach reaches in each column. It widens from the first panel to the last."""
    arch = np.sin(np.linspace(0, np.pi, PANEL_WIDTH))
    return np.hstack([0.7 + (middle - 0.7) * arch for middle in np.linspace(0.57, 0.84, PANELS)])


def _beach(down: Field) -> Field:
    """Wet sand, dry sand with a line of weed, then undergrowth."""
    rows = len(down)
    sand = graded(down, "#b9ad86", "#d2bf92", "#ecdbae", "#f2e4bb",
                  stops=(WATERLINE, 0.555, 0.59, 0.8))
    sand *= (1 + 0.018 * _noise(rows, 8, 7, 0.1))[..., np.newaxis]
    weed = np.exp(-((down - 0.62) / 0.01) ** 2) * smoothstep(0.2, 1.4, _noise(rows, 9, 8, 0.3))
    sand = mix(sand, colour("#8a7d52"), 0.45 * weed)
    inland = down - _sand_ends() + 0.015 * _noise(rows, 12, 9)
    sand = mix(sand, colour("#9a9a5c"), 0.7 * smoothstep(-0.04, 0.03, inland))
    return mix(sand, UNDERGROWTH, smoothstep(0.02, 0.07, inland))


def _bushes(rows: int, sand_ends: Field) -> Field:
    """One panel's bushes. Every panel picks from the same ones, so that their ends meet."""
    model = Model(1, PANEL_WIDTH, seed=0)
    for index, (along, down) in enumerate(np.random.default_rng(30).random((420, 2))):
        inland = down - sand_ends[int(along * PANEL_WIDTH)]
        if inland > 0.035:
            model.rng = np.random.default_rng(index)
            add_tree(model, along - 0.5, down * rows / PANEL_WIDTH - 0.5, 0,
                     min(0.02 + 0.2 * inland, 0.045), -0.2)
    return model.picture()[:rows]


def shore() -> Field:
    """Straight RGBA, fading out over deep water and over the jungle."""
    rows = 96
    straight = np.linspace(0, 1, rows)[:, np.newaxis]
    down = straight + 0.017 * _noise(rows, 3, 1, 1.2)
    picture = mix(_shallows(down), _beach(down), smoothstep(-0.015, 0.015, down - WATERLINE))
    lap = np.exp(-((down - WATERLINE + 0.012) / 0.014) ** 2)
    picture = mix(picture, (1, 1, 1), 0.8 * lap * smoothstep(-1.5, 1, _noise(rows, 6, 10, 0.5)))
    bushes = np.hstack([_bushes(rows, ends) for ends in np.split(_sand_ends(), PANELS)])
    picture = mix(picture, bushes[..., :3], bushes[..., 3])
    alpha = smoothstep(-0.04, 0.3, down + 0.055 * _noise(rows, 4, 11, 0.8))
    # The bushes thin out into the canopy that lies under them.
    alpha *= smoothstep(0.185, 0.14, straight - _sand_ends())
    return np.dstack([picture, alpha * smoothstep(0, 0.05, straight)])


def surf() -> Field:
    """The opacity of a breaker: a bright, scalloped crest that trails a lace of foam."""
    rows = 32
    straight = np.linspace(0, 1, rows)[:, np.newaxis]
    behind = 0.8 + 0.055 * _noise(rows, 5, 20, 1.1) - straight
    strength = smoothstep(-1.6, 0.4, _noise(rows, 2, 21, 1.5))
    crest = smoothstep(0.12 + 0.24 * strength, 0.08, behind + 0.04 * _noise(rows, 24, 22))
    lace = smoothstep(0.55, 0, np.abs(_noise(rows, 12, 23, 1.2))) * smoothstep(0.85, 0.25, behind)
    foam = np.maximum(crest, 0.9 * lace) * smoothstep(-0.04, 0.03, behind) * strength
    return np.asarray(blurred(foam, 0.4) * smoothstep(0.5, 0.42, np.abs(straight - 0.5)))
