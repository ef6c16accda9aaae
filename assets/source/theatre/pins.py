"""The missions' markers: locked, open, won, and won with every star."""

import numpy as np
from scipy import ndimage

from emblems.laurel import LEAF
from emblems.metalwork import Enamel, Inlay, Metal, Plate, area, cast, paired, wire
from images import Pixels, backed, blur
from shapes import circle, polar, star

SIDE = 128
RIM, FIELD = 76, 60
PEWTER_TONES = ("#23262a", "#4b5055", "#7d8286", "#9a9fa1", "#b4b8b8", "#cdd0ce")
RED = ("#e5503c", "#8a1612")
BLUE = ("#3f8fe0", "#12386f")


def _disc(radius: float) -> str:
    return area(circle(0, 0, radius))


def _ring(inner: float, outer: float) -> str:
    return wire(circle(0, 0, (inner + outer) / 2), outer - inner)


def _locked() -> list[Plate]:
    return [Metal(_disc(RIM), 4, PEWTER_TONES), Inlay(_disc(FIELD), "#7b8083", "#4c5156", 14),
            Metal(_ring(FIELD, RIM), 5, PEWTER_TONES)]


def _enamelled(light: str, dark: str) -> list[Plate]:
    """The rim is smooth, since at a pin's size any beading would pass for the wreath."""
    return [Metal(_disc(RIM), 4), Enamel(_disc(FIELD + 2), light, dark),
            Metal(_ring(FIELD + 4, RIM), 5), Metal(_ring(FIELD - 1, FIELD + 3), 2)]


def _wreathed() -> list[Plate]:
    plates: list[Plate] = [Metal(_disc(RIM - 4), 2, ("#2a1806", "#80551c"))]
    for bearing in range(-58, 90, 18):
        x, y = polar(70, bearing)
        for splay in (-26, 26):
            plates.append(Metal(paired(area(LEAF, (
                f"translate({x:.2f} {y:.2f}) rotate({bearing - 96 + splay}) scale(1.02 1.2)"))), 8))
    return [*plates, Enamel(_disc(FIELD), *BLUE), Metal(_ring(FIELD - 3, FIELD + 2), 3),
            Metal(area(circle(0, 70, 8)), 8),
            Metal(area(star(5, 21, 9, -90), "translate(0 -69)"), 10)]


def _shadowed(image: Pixels) -> Pixels:
    """A warm shadow to suit paper, which dies away before the frame's edge."""
    alpha = image[..., 3]
    contact = np.clip(1.5 * blur(alpha, 1), 0, 1)
    thrown = blur(ndimage.shift(alpha, (3, 2.4), order=1), 2.2)
    return backed(image, "#1e150c", np.maximum(0.8 * contact, 0.5 * thrown))


def pins() -> Pixels:
    faces = (_locked(), _enamelled(*RED), _enamelled(*BLUE), _wreathed())
    return np.hstack([_shadowed(cast(plates, SIDE)) for plates in faces])
