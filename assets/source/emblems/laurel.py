"""The victory wreath. Its opening is about three fifths of the image across."""

from shapes import line, polar, rounded, star

from .metalwork import Metal, Plate, area, paired, wire

RADIUS = 78
LEAF = "M0 0C6 -8.5 19 -7.5 30 0C19 7.5 6 8.5 0 0Z"
RIBBON_TAIL = "M2 77Q16 78 36 90L27 91L26 98Q14 88 0 85Z"
# Degrees clockwise from three o'clock, from the tip of the right branch down to its foot.
LEAF_ANGLES = (-52, -41, -29, -16, -2, 12, 27, 42, 57, 72)


def _leaf(angle: float, splay: float, size: float) -> str:
    x, y = polar(RADIUS, angle)
    return area(LEAF, f"translate({x:.2f} {y:.2f}) rotate({angle - 90 + splay}) scale({size:.2f})")


def laurel() -> list[Plate]:
    stem = line(*(polar(RADIUS, angle) for angle in range(LEAF_ANGLES[0], 91, 2)))
    plates: list[Plate] = [Metal(paired(wire(stem, 2.6) + _leaf(-55, -8, 0.72)), 7)]
    for index, angle in enumerate(LEAF_ANGLES):
        size = 0.7 + 0.3 * min(1, index / 6)
        pair = _leaf(angle, 30, size) + _leaf(angle + 3, -43, size * 0.88)
        plates.append(Metal(paired(pair), 7))
        plates.append(Metal(paired(_leaf(angle + 6, -7, size * 0.8)), 7))
    return [
        *plates,
        Metal(paired(area(RIBBON_TAIL)), 1.6),
        Metal(area(rounded(0, 80, 13, 14, 4)), 3),
        Metal(area(star(5, 13, 5.4, -90), "translate(0 -82)"), 8),
    ]
