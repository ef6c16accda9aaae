"""Small things that are modelled and lit as the ships are."""

from collections.abc import Callable, Sequence

import numpy as np

from effects.picture import paint
from noise import Field
from shapes import Shape, mirrored
from ships.lighting import develop, light, surface_of
from ships.relief import Pen, Relief


def photograph(build: Callable[[Pen], None], width: int, height: int) -> Field:
    """A picture of what `build` draws round the origin."""
    relief = Relief()
    build(Pen(relief))
    surface = surface_of(relief, (-width / 2, -height / 2, width, height))
    sprite = develop(light(surface, np.random.default_rng(0)), surface.alpha)
    return paint(sprite[..., :3], sprite[..., 3].astype(float))


def spindle(pen: Pen, profile: Sequence[tuple[float, float]], axis: float, colour: str) -> Shape:
    """A body turned about the x axis at height `axis`, from its radius at each x.

    Returns its outline, for painting within.
    """
    stations, radii = np.array(profile).T
    along = np.linspace(stations[0], stations[-1], 90)
    radius = np.interp(along, stations, radii)
    radius[1:-1] = np.convolve(radius, (0.25, 0.5, 0.25), "valid")

    def contour(rise: float) -> Shape:
        return mirrored(*((x, np.sqrt(r * r - rise * rise))
                          for x, r in zip(along, radius) if r >= rise))

    rises = np.linspace(0.0, 0.995 * radius.max(), 48)
    pen.mound([(contour(rise), axis + rise) for rise in rises], colour)
    return contour(0.0)
