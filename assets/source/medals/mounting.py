"""Hangs a casting from its ribbon and brooch."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from emblems.metalwork import Metal, Paint, Plate, area, cast, mounted, paired, wire
from images import Pixels, blur, mix
from shapes import circle, rounded, star

from .alloys import GOLD, Tones
from .blanks import five_point_star
from .ribbon import POINT, Stripes, ribbon

WIDTH, HEIGHT = 160, 240
CASTING_TOP = 77  # In pixels. The casting is square, and as wide as the picture.
STAR_SIZE = 128


@dataclass(frozen=True)
class Medal:
    casting: Callable[[], list[Plate]]
    metal: Tones
    stripes: Stripes
    pips: int = 0  # Stars pinned to the ribbon.


def _fittings(metal: Tones, pips: int) -> tuple[Pixels, Pixels]:
    """The link behind the casting, and the brooch and clasp in front of the ribbon."""
    def in_pixels(plates: list[Plate]) -> Pixels:
        return _on_page(cast(plates, WIDTH, (WIDTH, 2 * POINT + 80)), -POINT - 40)

    link: list[Plate] = [Metal(area(rounded(0, POINT + 24, 8, 26, 3)), 4, metal),
                         Metal(wire(circle(0, POINT + 6, 7), 4), 2, metal)]
    clasps: list[Plate] = [
        Metal(area(rounded(0, 9, 100, 12, 2.5)), 2.2, metal),
        Paint(wire("M-36 9H36", 1.2), metal[1], 0.7),
        Metal(paired(area(circle(43, 9, 2.3))), 2.3, metal),
        Metal(area(rounded(0, POINT - 1, 38, 7, 3.5)), 3.5, metal),
        *(Metal(five_point_star(21 * (pip - (pips - 1) / 2), 38, 10), 8, metal)
          for pip in range(pips))]
    return in_pixels(link), in_pixels(clasps)


def _on_page(image: Pixels, top: int) -> Pixels:
    padded = np.pad(image, ((HEIGHT, HEIGHT), (0, 0), (0, 0)))
    return padded[HEIGHT - top:2 * HEIGHT - top]


def _over(below: Pixels, above: Pixels) -> Pixels:
    cover = above[..., 3]
    shadow = blur(ndimage.shift(cover, (2, 1), order=0), 1.4)
    shaded = below[..., :3] * (1 - 0.6 * shadow[..., None])
    alpha = cover + (1 - cover) * below[..., 3]
    return np.dstack([mix(shaded, above[..., :3], cover / np.maximum(alpha, 1e-4)), alpha])


def _shadowed(image: Pixels) -> Pixels:
    """The shadow is eased out at the border, where it would otherwise end in a straight cut."""
    picture = mounted(image, 0.9, 2)
    picture[..., 3] *= np.pad(np.ones_like(picture[2:-2, 2:-2, 3]), 2, mode="linear_ramp")
    return picture


def hung(medal: Medal) -> Pixels:
    link, clasps = _fittings(medal.metal, medal.pips)
    picture = link
    for layer in (ribbon(medal.stripes, WIDTH, HEIGHT), clasps,
                  _on_page(cast(medal.casting(), WIDTH), CASTING_TOP)):
        picture = _over(picture, layer)
    return _shadowed(picture)


def mission_star() -> Pixels:
    place = "translate(0 7)"
    rim = star(5, 93, 43, -90)
    plates: list[Plate] = [
        Metal(area(rim, place) + wire(rim, 6, place), 4, GOLD),
        Paint(area(star(5, 88, 40.5, -90), place), GOLD[1]),
        Metal(area(star(5, 83, 37.5, -90), place), 60, GOLD)]
    return _shadowed(cast(plates, STAR_SIZE))
