"""The chart that covers the plotting table: a seamless ocean of soundings, shoals and atolls."""

import numpy as np

from images import Pixels, mix, ramp, rasterise, rgb
from noise import fractal

SIDE = 1024


def _contours(depth: Pixels, spacing: float, width: float) -> Pixels:
    slope = np.hypot(*np.gradient(depth)) + 1e-6
    off_line = np.abs((depth / spacing + 0.5) % 1 - 0.5) * spacing / slope
    return ramp(off_line, width, width - 1.1)


def _plotting() -> Pixels:
    """A compass rose with its rhumb lines, and a zigzag course with its hourly fixes."""
    spokes = "".join(
        f'<path d="M0 -{118 if step % 6 == 0 else 126}V-134" transform="rotate({step * 5})"/>'
        for step in range(72))
    points = "".join(
        f'<g transform="rotate({step * 45}) scale({1 if step % 2 == 0 else 0.6})">'
        '<path d="M0 -108L13 -13L0 0Z" fill="#000"/><path d="M0 -108L-13 -13L0 0M0 -134V-290"/></g>'
        for step in range(8))
    fixes = ((70, 930), (210, 800), (300, 880), (470, 720), (560, 790), (760, 660), (930, 720))
    course = "L".join(f"{x} {y}" for x, y in fixes)
    rings = "".join(f'<circle cx="{x}" cy="{y}" r="6"/>' for x, y in fixes)
    drawing = ('<g fill="none" stroke="#000" stroke-width="1.2"><g transform="translate(640 320)">'
               f'<circle r="134"/><circle r="140"/><circle r="84"/>{spokes}{points}</g>'
               f'<path d="M{course}" stroke-dasharray="9 6" stroke-width="1.8"/>{rings}</g>')
    return rasterise(drawing, (0, 0, SIDE, SIDE), 1)[..., 3]


def chart() -> Pixels:
    height = fractal((SIDE, SIDE), 2.5, 21, 1.55) - 1.7
    picture = mix(rgb("#15303d"), rgb("#235062"), ramp(np.floor(height / 0.45) * 0.45, -3.2, 0.2))
    picture = mix(picture, rgb("#55604c"), ramp(height, 0, 0.015))
    ink = rgb("#a9cfd6")
    picture = mix(picture, ink, 0.13 * _contours(height, 0.45, 1.2))
    picture = mix(picture, ink, 0.3 * _contours(height, 99, 1.5))
    rows, columns = np.indices((SIDE, SIDE)) % 128
    graticule = (rows == 0) | (columns == 0) | ((rows < 4) & (columns % 16 == 0)) | (
        (columns < 4) & (rows % 16 == 0))
    picture = mix(picture, ink, np.maximum(0.11 * graticule, 0.24 * _plotting()))
    return np.asarray(picture * (1 + 0.018 * fractal((SIDE, SIDE), 12, 22, 0.15))[..., None])
