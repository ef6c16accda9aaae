"""What marks a cell for good: a buoy in its ripple, and the bow of a ship that has gone down."""

import numpy as np

from effects.foam import lace
from effects.picture import WHITE, centred_grid, layered, paint, shrunk
from images import rasterise
from noise import Field, blurred, fractal, sample, smoothstep

SIZE = 128
OVERSIZE = 3

BUOY = """
<radialGradient id="float" cx=".34" cy=".28" r=".8">
  <stop stop-color="#fff"/><stop offset=".5" stop-color="#e9eeee"/>
  <stop offset="1" stop-color="#6f8793"/></radialGradient>
<linearGradient id="cloth" x2="1" y2=".25">
  <stop stop-color="#fff"/><stop offset=".3" stop-color="#fff"/>
  <stop offset=".48" stop-color="#b9c8d0"/><stop offset=".66" stop-color="#fff"/>
  <stop offset="1" stop-color="#cfdae0"/></linearGradient>
<g stroke="#0a1c26" stroke-width="2.4">
  <ellipse cx="-7" cy="20" rx="21" ry="17" fill="#1d2f39"/>
  <path d="M-27 15C-27 4-16-7-5-7C5-7 13 5 13 15C13 35-27 35-27 15Z" fill="url(#float)"/>
  <path d="M-22 4C-17 15 4 16 10 5L6-1C1 8-13 7-17-2Z" fill="#1f3946" stroke="none"/>
  <path d="M1-52C14-54 24-43 46-40C30-30 16-31-3-22Z" fill="url(#cloth)"/>
  <path d="M-6-1L1-53" stroke-width="6"/>
</g>
<path d="M-6.5-1L.5-53" stroke="#e9eeee" stroke-width="2.4"/>
"""

BOW = """
<linearGradient id="deck" x2="1" y2="1">
  <stop stop-color="#e0d3b4"/><stop offset="1" stop-color="#8d8268"/></linearGradient>
<linearGradient id="side" x2=".4" y2="1">
  <stop stop-color="#b5c0c6"/><stop offset="1" stop-color="#4d5c66"/></linearGradient>
<g stroke="#0a141c" stroke-width="2.2">
  <path d="M31-50C38-22 40 0 35 22C22 36-18 38-37 20C-22-10 2-35 31-50Z" fill="url(#side)"/>
  <path d="M36-20C39-4 38 10 35 22C30 27 24 30 17 31C27 16 33-2 36-20Z" fill="#b8402f"/>
  <path d="M31-50C27-20 16 9 0 33C-14 32-28 28-37 20C-22-10 2-35 31-50Z" fill="url(#deck)"/>
  <path d="M22-39L-27 24M24-37L-18 28M25-35L-9 30" stroke="#5d523e" stroke-width=".8"/>
  <path d="M-12 12L3-11M-5 15L9-8" stroke-width="5.5"/>
  <path d="M-12 12L3-11M-5 15L9-8" stroke="#c9d2d6" stroke-width="2.4"/>
  <path d="M-25 20L-18 8L-9 7L-2 13L-2 21L-8 30Z" fill="#a9b4ba"/>
  <circle cx="15" cy="-24" r="2.2" fill="#39444b"/><circle cx="30" cy="-22" r="1.6"/>
</g>
"""


def ripple_frames() -> list[Field]:
    return [_ripple(seed) for seed in range(4)]


def buoy() -> Field:
    return _afloat(BUOY, waterline=(-0.11, 0.33), reach=0.46)


def sinking_bow() -> Field:
    return _afloat(BOW, waterline=(0.0, 0.33), reach=0.8)


def _ripple(seed: int) -> Field:
    """A ring of foam, on a dark pool that keeps glitter off the buoy."""
    shape = (SIZE, SIZE)
    out = np.hypot(*centred_grid(*shape))
    wander = 0.012 * fractal(shape, 4.0, seed=110 + seed, falloff=1.2)
    ring = smoothstep(0.085, 0.01, np.abs(out + wander - 0.66))
    froth = smoothstep(-1.6, 0.9, fractal(shape, 7.0, seed=140 + seed, falloff=0.6))
    return layered(paint((0.01, 0.11, 0.2), 0.55 * smoothstep(1.0, 0.62, out)),
                   paint((0.86, 0.95, 1.0), ring * (0.62 + 0.33 * froth)))


def _afloat(drawing: str, waterline: tuple[float, float], reach: float) -> Field:
    """A drawing with its shadow, in a collar of foam."""
    image = rasterise(drawing, (-SIZE / 2, -SIZE / 2, SIZE, SIZE), OVERSIZE).astype(float)
    body = shrunk(paint(image[..., :3], image[..., 3]), OVERSIZE)
    x, y = centred_grid(SIZE, SIZE)
    out = np.hypot(x - waterline[0], (y - waterline[1]) / 0.7) / reach
    froth = lace(SIZE, cells=10, seed=150)
    foam = smoothstep(0.1, 0.8, smoothstep(1.25, 0.55, out) + 0.7 * froth - 0.55)
    # The higher a part stands, the further its shadow falls.
    aloft = np.maximum(waterline[1] - y, 0.0)
    shadow = sample(blurred(body[..., 3], 2.0), (y - 0.1 - 0.3 * aloft + 1) / 2,
                    (x - 0.1 - 0.15 * aloft + 1) / 2) * smoothstep(-0.7, -0.5, y)
    return layered(paint(WHITE, 0.8 * foam * smoothstep(1.25, 0.9, out)),
                   paint((0.0, 0.05, 0.09), 0.45 * shadow), body)
