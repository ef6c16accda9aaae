"""The application icon: a battleship bow-on, inside a brass gunsight."""

from shapes import BOTH_SIDES, Point, Shape, box, circle, line, polygon, rounded

from .metalwork import SILVER_TONES, Enamel, Metal, Plate, area, wire


def _symmetric(*right_half: Point) -> Shape:
    return polygon(*right_half, *((-x, y) for x, y in reversed(right_half)))


def app_icon() -> list[Plate]:
    tower = _symmetric((2, -58), (2, -48), (15, -48), (15, -44), (7, -44), (8, -35), (17, -35),
                       (15, -24), (22, -20), (24, 10))
    barrels = "".join(wire(line((side * 18, y), (side * reach, y - 22)), 5.5)
                      for side in BOTH_SIDES for y, reach in ((-8, 52), (5, 60)))
    ticks = "".join(wire("M0 -86V-66", 7, f"rotate({angle})") for angle in range(0, 360, 90))
    sea = "M-63 38q10.5 9 21 0" + "q10.5 9 21 0" * 5 + "A73.5 73.5 0 0 1 -63 38Z"
    return [
        Metal(area(rounded(0, 0, 192, 192, 42)), 2),
        Enamel(area(rounded(0, 0, 185, 185, 38.5)), "#17476b", "#0b1f33"),
        Enamel(area(circle(0, 0, 74)), "#2f9fb2", "#0e3a53"),
        Metal(barrels, 2.8, SILVER_TONES),
        Metal(area(tower), 2, SILVER_TONES),
        Enamel(area(box(0, -29.5, 24, 4)), "#0b1f33", "#0b1f33"),
        Metal(area(_symmetric((25, -14), (33, 16))), 3, SILVER_TONES),
        Metal(area("M0 4L47 16Q36 30 34 50H-34Q-36 30 -47 16Z"), 2, SILVER_TONES),
        Enamel(area("M0 7L43 18Q34 30 32 50H0Z"), "#7f97ad", "#51687f"),
        Enamel(area(sea), "#2f8fd6", "#14508c"),
        Metal(wire("M-63 38" + "q10.5 9 21 0" * 6, 3.4), 1.7, SILVER_TONES),
        Metal(wire(circle(0, 0, 75), 8) + ticks, 3.4),
    ]
