"""What a hit leaves behind: shards of steel, a charred hole and oil."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from effects.picture import centred_grid, layered, paint, shrunk
from effects.volume import blackbody
from noise import GOLDEN_ANGLE, Field, blurred, cell_distances, fractal, mix, smoothstep

OVERSIZE = 4
STEEL_SHADED = (0.05, 0.055, 0.065)
STEEL_SUNLIT = (0.40, 0.42, 0.45)
SOOT = (0.035, 0.03, 0.03)


def debris_frames() -> list[Field]:
    return [_shard(seed, slimness) for seed, slimness in enumerate((0.75, 0.4, 0.9, 0.55))]


def flotsam_frames() -> list[Field]:
    """Wreckage in a slick of oil. It lies every way at once, so it points to no ship."""
    return [_flotsam(seed) for seed in range(8)]


def scorch() -> Field:
    size = 128 * OVERSIZE
    shape = (size, size)
    x, y = centred_grid(size, size)
    radius = np.hypot(x, y)
    grain = fractal(shape, 5.0, seed=83, falloff=0.7)
    stain = paint(SOOT, 0.9 * smoothstep(0.9, 0.4, radius * (1.0 + 0.08 * grain)))

    nearest, second = cell_distances(shape, 15, seed=84)
    cracks = smoothstep(0.24, 0.0, second - nearest)
    embers = smoothstep(-1.2, 1.4, fractal(shape, 5.0, seed=85))
    heat = (0.18 + 0.72 * cracks) * embers + 0.3 * smoothstep(0.25, 0.0, radius)
    pit = paint(np.add(SOOT, blackbody(heat)), smoothstep(0.46, 0.3, radius))

    random = np.random.default_rng(86)
    layers = [stain, pit]
    for index, bearing in enumerate(np.linspace(0.0, 2 * np.pi, 11, endpoint=False)):
        centre = random.uniform(0.37, 0.45) * np.exp(1j * bearing)
        petal = _outline(size, random, centre, random.uniform(0.15, 0.21), slimness=0.65)
        layers.append(_plate(petal, index, 0.8 * smoothstep(0.46, 0.25, radius), shade=0.7))
    for index in range(7):
        centre = random.uniform(0.64, 0.8) * np.exp(1j * GOLDEN_ANGLE * index)
        fragment = _outline(size, random, centre, random.uniform(0.07, 0.12), slimness=0.5)
        layers.append(_plate(fragment, index, 0.55 * embers, shade=0.9))
    return shrunk(layered(*layers), OVERSIZE)


def _flotsam(seed: int) -> Field:
    size = 128 * OVERSIZE
    random = np.random.default_rng(200 + seed)
    radius = np.hypot(*centred_grid(size, size))
    scraps = []
    for index in range(13):
        large = index >= 8
        centre = random.uniform(*(0.25, 0.48) if large else (0.5, 0.76)) * np.exp(
            1j * (GOLDEN_ANGLE * index + seed))
        reach = random.uniform(*(0.24, 0.36) if large else (0.08, 0.16))
        outline = _outline(size, random, centre, reach, random.uniform(0.25, 0.75))
        scraps.append(_plate(outline, index, 0.75 * smoothstep(0.6, 0.15, radius),
                             shade=random.uniform(1.2, 2.6)))
    wreckage = shrunk(layered(*scraps), OVERSIZE)
    shadow = np.roll(blurred(wreckage[..., 3], 1.5), (2, 2), axis=(0, 1))
    return layered(_oil(seed), paint(SOOT, 0.7 * shadow), wreckage)


def _oil(seed: int) -> Field:
    shape = (128, 128)
    radius = np.hypot(*centred_grid(*shape))
    swirls = fractal(shape, 3.0, seed=210 + seed, falloff=1.5)
    marbling = np.sin(3.0 * fractal(shape, 3.0, seed=220 + seed, falloff=1.7) + 2.0 * swirls)
    thickness = 0.76 - radius + (0.09 * swirls + 0.05 * marbling) * smoothstep(1.05, 0.8, radius)

    # A thin film shifts its hue with its thickness, most visibly near the edge.
    film = 0.5 + 0.5 * np.cos((24.0 * thickness + swirls)[..., np.newaxis] + (0.0, 2.1, 4.2))
    sheen = (0.08 + 0.5 * smoothstep(0.2, 0.0, thickness)) * smoothstep(-1.6, 1.0, marbling)
    colour = mix((0.02, 0.02, 0.028), 0.25 + 0.4 * film, sheen)
    return paint(colour, 0.6 * smoothstep(-0.03, 0.03, thickness)
                 + 0.33 * smoothstep(0.03, 0.25, thickness))


def _shard(seed: int, slimness: float) -> Field:
    size = 48 * OVERSIZE
    outline = _outline(size, np.random.default_rng(90 + seed), 0j, 0.82, slimness)
    heat = smoothstep(-1.2, 0.9, fractal((size, size), 2.0, seed))
    return shrunk(_plate(outline, seed, heat, shade=1.0), OVERSIZE)


def _outline(size: int, random: np.random.Generator, centre: complex, radius: float,
             slimness: float) -> Field:
    """A mask in the shape of a torn scrap; `centre` and `radius` are in half pictures."""
    count = 11
    bearings = (np.arange(count) + random.uniform(-0.4, 0.4, count)) * 2 * np.pi / count
    reaches = radius * random.uniform(0.45, 1.0, count)
    corners = reaches * (np.cos(bearings) + 1j * slimness * np.sin(bearings))
    pixels = (corners * np.exp(2j * np.pi * random.random()) + centre + 1 + 1j) * size / 2
    mask = Image.new("L", (size, size))
    ImageDraw.Draw(mask).polygon([(point.real, point.imag) for point in pixels], fill=1)
    return np.asarray(mask, dtype=float)


def _plate(outline: Field, seed: int, edge_heat: Field, shade: float) -> Field:
    """Buckled steel, lit from the top left, whose torn edges still glow."""
    inside = ndimage.distance_transform_edt(outline)
    slope_y, slope_x = np.gradient(blurred(inside, 1.5))
    grime = fractal(outline.shape, 8.0, seed, falloff=0.5)
    light = np.clip(0.36 + 0.3 * (slope_x + slope_y) + 0.07 * grime, 0.0, 1.0)
    heat = edge_heat * np.exp(-inside / (2.0 * OVERSIZE))
    return paint(mix(STEEL_SHADED, STEEL_SUNLIT, shade * light) + blackbody(heat), outline)
