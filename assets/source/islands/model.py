"""A square of ground modelled as heights and colours, and lit from the top left."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from images import rgb, shrink
from noise import Field, blurred, fractal, smoothstep
from ships.lighting import SKYLIGHT, SUN, SUNLIGHT

SUPERSAMPLING = 2
SHADOW_COLOUR = (0.02, 0.07, 0.11)
SHADOW_FALL = 1.5  # Height that a ray loses for each diagonal step.


def colour(code: str) -> Field:
    return rgb(code).astype(np.float64)


class Model:
    """Lengths are in cells, from the middle of the square. It wraps round at the edges."""

    def __init__(self, cells: float, pixels: int, seed: int) -> None:
        self.cells = cells
        self.side = pixels * SUPERSAMPLING
        self.step = cells / self.side
        self.rng = np.random.default_rng(seed)
        axis = (np.arange(self.side) + 0.5) * self.step - cells / 2
        self.x, self.y = np.meshgrid(axis, axis)
        self.height = np.zeros_like(self.x)
        self.cover = np.zeros_like(self.x)
        self.colour = np.zeros((self.side, self.side, 3))

    def noise(self, size: float, falloff: float = 1.0) -> Field:
        """Fresh noise, whose largest features are `size` across."""
        return fractal(self.x.shape, self.cells / size, int(self.rng.integers(1 << 30)), falloff)

    def index(self, place: float) -> int:
        return int((place + self.cells / 2) / self.step) % self.side

    def add(self, where: NDArray[np.bool_], height: ArrayLike, paint: ArrayLike) -> None:
        """Adds a solid, which shows where it stands above what is there."""
        shows = where & (np.asarray(height) >= self.height)
        self.height = np.where(shows, height, self.height)
        self.colour = np.where(shows[..., np.newaxis], paint, self.colour)
        self.cover[shows] = 1

    def add_dome(self, x: float, y: float, base: float, radius: float, paint: Field) -> None:
        """Like `add`, but touches only the pixels near it, as a jungle has thousands."""
        reach = np.arange(-int(radius / self.step) - 1, int(radius / self.step) + 2)
        near = np.ix_((self.index(y) + reach) % self.side, (self.index(x) + reach) % self.side)
        rise = radius ** 2 - (reach[:, np.newaxis] ** 2 + reach ** 2) * self.step ** 2
        height = base + 0.75 * np.sqrt(np.maximum(rise, 0))
        shows = (rise > 0) & (height > self.height[near])
        self.height[near] = np.where(shows, height, self.height[near])
        self.colour[near] = np.where(shows[..., np.newaxis], paint, self.colour[near])
        self.cover[near] = np.maximum(shows, self.cover[near])

    def facing_sun(self, height: Field) -> Field:
        """How much sun a surface catches, where level ground catches 1."""
        down, across = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / (2 * self.step)
                        for axis in (0, 1))
        limit = np.minimum(1, 1.8 / (np.hypot(down, across) + 1e-6))
        down, across = down * limit, across * limit
        cosine = (SUN[2] - across * SUN[0] - down * SUN[1]) / np.sqrt(1 + down ** 2 + across ** 2)
        return np.asarray(np.maximum(cosine, 0) / SUN[2])

    def cast_shadow(self) -> Field:
        """Marches from every pixel towards the sun; 1 where something is in the way."""
        blocked = np.zeros_like(self.height)
        for steps in range(1, int(np.ptp(self.height) / SHADOW_FALL / self.step) + 2):
            ray = self.height + steps * self.step * SHADOW_FALL
            blocked = np.maximum(blocked, np.roll(self.height, (steps, steps), (0, 1)) - ray)
        return blurred(smoothstep(0, 0.012, blocked), 1.2)

    def picture(self, shadow: Field | None = None) -> Field:
        """Straight RGBA. Where nothing stands, there is only the shadow, to fall on any ground."""
        shadow = self.cast_shadow() if shadow is None else shadow
        hollow = smoothstep(0, 0.035, blurred(self.height, 0.022 / self.step) - self.height)
        direct = self.facing_sun(blurred(self.height, 0.7)) * (1 - 0.85 * shadow)
        light = (1.12 * direct[..., np.newaxis] * SUNLIGHT
                 + (0.95 - 0.6 * hollow)[..., np.newaxis] * SKYLIGHT)
        lit = np.where(self.cover[..., np.newaxis] > 0, self.colour * light, SHADOW_COLOUR)
        alpha = np.maximum(self.cover, np.maximum(0.48 * shadow, 0.3 * hollow))
        return np.asarray(shrink(np.dstack([np.clip(lit, 0, 1), alpha]), SUPERSAMPLING))

    def sprite(self, shadow: Field | None = None) -> Field:
        """The picture with a clear margin, so that filtering never reaches its neighbours."""
        picture = self.picture(shadow)
        inside = np.minimum(np.arange(len(picture)), np.arange(len(picture))[::-1])
        picture[..., 3] *= smoothstep(0.5, 4, np.minimum.outer(inside, inside))
        return picture
