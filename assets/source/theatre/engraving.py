"""The engraver's tools: turning fields and SVG into how much ink each pixel takes."""

import numpy as np
from numpy.typing import NDArray
from scipy import interpolate, ndimage, spatial

from images import Pixels, blur, ramp, rasterise, rgb
from noise import fractal
from shapes import Shape

from .geography import HEIGHT, MISSIONS, TITLES, WIDTH, Outline

INK = "#33302e"
SEA_INK = "#3f6c78"
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH), dtype=np.float32)


def drawn(svg: str) -> Pixels:
    return rasterise(svg, (0, 0, WIDTH, HEIGHT), 1)[..., 3]


def stroke(shape: Shape, width: float, dashes: str = "none") -> str:
    return (f'<path d="{shape}" fill="none" stroke="#000" stroke-width="{width:.2f}" '
            f'stroke-dasharray="{dashes}"/>')


def dots(points: Pixels, width: float) -> str:
    return stroke("".join(f"M{x:.1f} {y:.1f}h0.01" for x, y in points), width)


def inked(picture: Pixels, colour: str, amount: Pixels) -> Pixels:
    """Ink and watercolour are transparent, so they multiply what lies beneath."""
    return np.asarray(picture * (1 + (rgb(colour) - 1) * amount[..., None]))


def clouds(size: float, seed: int, falloff: float = 1) -> Pixels:
    """Noise over the whole sheet, whose largest features are about `size` pixels across."""
    return fractal((WIDTH, WIDTH), WIDTH / size, seed, falloff)[:HEIGHT].astype(np.float32)


def curve(points: Outline, steps: int = 80) -> Pixels:
    spline = interpolate.make_interp_spline(np.linspace(0, 1, len(points)), points,
                                            k=min(2, len(points) - 1))
    return np.asarray(spline(np.linspace(0, 1, steps)))


def distance(mask: NDArray[np.bool_]) -> Pixels:
    """How far each pixel is from the mask."""
    return np.asarray(ndimage.distance_transform_edt(~mask), dtype=np.float32)


def oval(x: float, y: float, length: float, width: float, heading: float) -> Pixels:
    """0 at the centre of an ellipse, and 1 on its edge."""
    cos, sin = float(np.cos(np.radians(heading))), float(np.sin(np.radians(heading)))
    across, down = COLUMNS - x, ROWS - y
    return np.asarray(np.hypot((across * cos + down * sin) / length,
                               (down * cos - across * sin) / width))


def beyond(field: Pixels, level: float = 0) -> Pixels:
    """Pixels past a field's contour, so that lines keep one width whatever the slope."""
    return np.asarray((field - level) / (np.hypot(*np.gradient(field)) + 1e-6))


def filled(field: Pixels, level: float = 0) -> Pixels:
    return np.clip(beyond(field, level) + 0.5, 0, 1)


def contour(field: Pixels, level: float, width: float) -> Pixels:
    # A field that comes close to the level and turns back would otherwise leave a speck.
    crosses = ndimage.maximum_filter(field > level, 3) & ndimage.maximum_filter(field <= level, 3)
    return np.asarray(np.clip(width / 2 + 0.5 - np.abs(beyond(field, level)), 0, 1) * crosses)


def scattered(chance: Pixels, spacing: float, seed: int) -> Pixels:
    """Points (x, y) picked with each pixel's chance, then thinned to at least `spacing` apart."""
    rng = np.random.default_rng(seed)
    points = rng.permutation(np.argwhere(rng.random(chance.shape) < chance)[:, ::-1]) + 0.5
    tree = spatial.cKDTree(points)
    crowded = np.zeros(len(points), dtype=bool)
    kept = []
    for index, point in enumerate(points):
        if not crowded[index]:
            kept.append(index)
            crowded[tree.query_ball_point(point, spacing)] = True
    return np.asarray(points[kept])


def reserved() -> Pixels:
    """1 where the game will letter, fading to 0 round about; fine detail keeps out of it."""
    nearest = np.full((HEIGHT, WIDTH), 9, dtype=np.float32)
    for x, y in MISSIONS:
        nearest = np.minimum(nearest, np.minimum(oval(x, y, 56, 56, 0),
                                                 oval(x, y + 72, 116, 38, 0)))
    for x, y in TITLES:
        nearest = np.minimum(nearest, oval(x, y, 196, 46, 0))
    return blur(ramp(nearest, 1.25, 0.9), 4)
