"""Brass and enamel. An emblem is a stack of plates, each embossed from its own silhouette."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from images import Pixels, backed, blur, graded, mix, noise, ramp, rasterise, rgb, shrink
from shapes import Point, Shape

# Emblems are drawn in a square from -100 to 100.
EXTENT = 200
SUPERSAMPLING = 3
BRASS_TONES = ("#3a220a", "#80551c", "#c9973c", "#e8bf62", "#fae7a8", "#fffbe8")
SILVER_TONES = ("#1c2836", "#566a7e", "#aebdca", "#dfe8ee", "#f8fbfc", "#ffffff")
GUNMETAL_TONES = ("#0c1118", "#2a3542", "#5d6d7e", "#8b9bab", "#c5d1db", "#f0f5f8")
INK = "#14100e"


@dataclass(frozen=True)
class Metal:
    """A raised plate whose edge is chamfered for `bevel`; a wide bevel meets in a ridge."""

    svg: str
    bevel: float = 2
    tones: tuple[str, ...] = BRASS_TONES


@dataclass(frozen=True)
class Enamel:
    """A glossy field that deepens from `light` at the top left to `dark`."""

    svg: str
    light: str
    dark: str


@dataclass(frozen=True)
class Inlay:
    """Enamel that swells for `dome` from its edge, and stands proud inside a line of `edge`."""

    svg: str
    light: str
    dark: str
    dome: float = 6
    edge: str = INK
    rim: float = 1.3


@dataclass(frozen=True)
class Paint:
    """Flat markings."""

    svg: str
    colour: str = INK
    opacity: float = 1


Plate = Metal | Enamel | Inlay | Paint


def area(shape: Shape, transform: str = "") -> str:
    return f'<path d="{shape}" transform="{transform or "scale(1)"}"/>'


def wire(shape: Shape, width: float, transform: str = "") -> str:
    return (f'<path d="{shape}" fill="none" stroke="#000" stroke-width="{width}" '
            f'transform="{transform or "scale(1)"}"/>')


def within(boundary: Shape, svg: str) -> str:
    return f'<clipPath id="field">{area(boundary)}</clipPath><g clip-path="url(#field)">{svg}</g>'


def placed(svg: str, *transforms: str) -> str:
    return "".join(f'<g transform="{transform}">{svg}</g>' for transform in transforms)


def paired(svg: str) -> str:
    """The drawing and its reflection, left for right."""
    return placed(svg, "scale(-1 1)", "scale(1 1)")


def _depth(mask: Pixels, zoom: float) -> Pixels:
    """Distance inside the silhouette, in drawing units."""
    return blur(ndimage.distance_transform_edt(mask > 0.5).astype(np.float32), 1.6) / zoom


def _metal(plate: Metal, mask: Pixels, zoom: float, diagonal: Pixels) -> Pixels:
    height = blur(np.minimum(_depth(mask, zoom), plate.bevel), 0.25 * zoom) * zoom
    down, across = np.gradient(height)
    brushing = noise(np.random.default_rng(0), mask, 3, 8)
    shine = (0.52 + 0.27 * across + 0.32 * down - 0.12 * diagonal
             + 0.05 * np.cos(7 * diagonal + 2) + 0.01 * brushing)
    return graded(shine, *plate.tones)


def _enamel(plate: Enamel, mask: Pixels, zoom: float, diagonal: Pixels) -> Pixels:
    colour = mix(rgb(plate.light), rgb(plate.dark), ramp(diagonal, -0.7, 0.7))
    colour = colour * (0.7 + 0.3 * ramp(_depth(mask, zoom), -1, 5))[..., None]
    gloss = ramp(diagonal, -0.16, -0.18) * ramp(diagonal, -0.8, -0.1)
    return mix(colour, rgb("#ffffff"), 0.09 * gloss)


def _inlay(plate: Inlay, mask: Pixels, zoom: float, diagonal: Pixels) -> Pixels:
    rise = np.minimum(_depth(mask, zoom) / plate.dome, 1)
    height = blur(rise * (2 - rise), 0.16 * plate.dome * zoom) * plate.dome * zoom
    down, across = np.gradient(height)
    facing = 0.5 * across + 0.6 * down
    covered = diagonal[mask > 0.5]
    colour = mix(rgb(plate.light), rgb(plate.dark),
                 ramp((diagonal - covered.min()) / np.ptp(covered) - 0.55 * facing, -0.1, 1.3))
    colour = colour * (1 - 0.3 * ramp(facing, -0.2, -1))[..., None]
    glint = ramp(np.hypot(across - 0.55, down - 0.75), 0.5, 0.05)
    return mix(rgb(plate.edge), mix(colour, rgb("#ffffff"), 0.42 * glint), mask)


def _grown(mask: Pixels, reach: float) -> Pixels:
    return np.asarray(np.clip(reach + 1 - ndimage.distance_transform_edt(mask < 0.5), 0, 1))


def _finish(plate: Plate, mask: Pixels, zoom: float, diagonal: Pixels) -> tuple[Pixels, Pixels]:
    """The plate's colour, and how much of each pixel it covers."""
    if isinstance(plate, Metal):
        return _metal(plate, mask, zoom, diagonal), mask
    if isinstance(plate, Enamel):
        return _enamel(plate, mask, zoom, diagonal), mask
    if isinstance(plate, Inlay):
        return _inlay(plate, mask, zoom, diagonal), _grown(mask, plate.rim * zoom)
    return rgb(plate.colour), mask * plate.opacity


def _surroundings(mask: Pixels, margin: int) -> tuple[slice, ...]:
    """The part of the picture that a plate and its shadow can touch."""
    return tuple(slice(max(0, used.min() - margin), used.max() + margin)
                 for used in np.nonzero(mask))


def cast(plates: list[Plate], size: int, extent: Point = (EXTENT, EXTENT)) -> Pixels:
    """Stacks the plates, bottom first, each throwing a soft shadow on those beneath.

    The picture is `size` pixels wide, and shows `extent` drawing units about the origin.
    """
    width, height = extent
    zoom = size * SUPERSAMPLING / width
    shape = (round(height * zoom), size * SUPERSAMPLING)
    diagonal = np.indices(shape, dtype=np.float32).sum(axis=0) * 2 / sum(shape) - 1
    weighted = np.zeros((*shape, 3), dtype=np.float32)
    alpha = np.zeros(shape, dtype=np.float32)
    for plate in plates:
        mask = rasterise(plate.svg, (-width / 2, -height / 2, width, height), zoom)[..., 3]
        near = _surroundings(mask, round(8 * zoom))
        colour, cover = _finish(plate, mask[near], zoom, diagonal[near])
        if isinstance(plate, (Metal, Inlay)):
            shadow = blur(np.roll(cover, (round(1.3 * zoom), round(zoom)), axis=(0, 1)), zoom)
            weighted[near] *= 1 - 0.65 * shadow[..., None]
        weighted[near] = mix(weighted[near], colour, cover)
        alpha[near] += (1 - alpha[near]) * cover
    straight = weighted / np.maximum(alpha, 1e-4)[..., None]
    return shrink(np.dstack([straight, alpha]), SUPERSAMPLING)


def mounted(image: Pixels, outline: float, drop: int) -> Pixels:
    """Adds a dark outline and a shadow, both in pixels, so that it stands on any ground."""
    edge = ramp(blur(image[..., 3], outline), 0.04, 0.36)
    shadow = blur(ndimage.shift(edge, (drop, 0.7 * drop), order=1), drop)
    return backed(image, "#0a0c10", np.maximum(0.85 * edge, 0.5 * shadow))
