"""The weapons' badges: a bold device on a riveted roundel, each in its own enamel."""

from shapes import BOTH_SIDES, Shape, box, circle, line, polar, polygon, rounded, star

from .metalwork import (GUNMETAL_TONES, SILVER_TONES, Enamel, Metal, Plate, area, placed, wire,
                        within)

FIELD = 74
SHELL_BODY = "M-13 -4H13V38L11 44H-11L-13 38Z"
SHELL_CAP = "M-13 -4Q-13 -28 0 -46Q13 -28 13 -4Z"


def _roundel(light: str, dark: str) -> list[Plate]:
    rivets = "".join(area(circle(*polar(82.5, 15 + 30 * index), 2.6)) for index in range(12))
    return [Metal(area(circle(0, 0, 91)), 3), Metal(rivets, 2.6),
            Enamel(area(circle(0, 0, FIELD)), light, dark)]


def _on_field(svg: str) -> str:
    return within(circle(0, 0, FIELD), svg)


def _sector(degrees: int) -> Shape:
    return polygon((0, 0), *(polar(FIELD - 1, -45 - step) for step in range(degrees)))


def sonar() -> list[Plate]:
    """A scope, with an echo just behind its beam."""
    afterglow = [Enamel(area(_sector(arc)), colour, colour)
                 for arc, colour in ((100, "#0d5a34"), (75, "#147a44"), (52, "#1fa45a"),
                                     (31, "#38d47a"), (14, "#86ffb0"))]
    rings = wire(circle(0, 0, 27) + circle(0, 0, 52), 3) + wire("M-73 0H73M0 -73V73", 2)
    return [
        *_roundel("#0d4a2e", "#031a10"), *afterglow,
        Metal(rings, 1.5),
        Metal(wire(line((0, 0), polar(73, -45)), 7), 3.5, SILVER_TONES),
        Metal(area(circle(0, 0, 10)), 8),
        Enamel(area(circle(*polar(41, -128), 9)), "#ffffff", "#b8ffd0"),
    ]


def straddle() -> list[Plate]:
    """Three tracer shells in an arrowhead."""
    places = [f"rotate(45) translate({x} {y})" for x, y in ((-39, -6), (39, -6), (0, -40))]
    return [
        *_roundel("#44588c", "#10162e"),
        Enamel(_on_field(placed(area("M-12 40H12L0 124Z"), *places)), "#ffa040", "#e8501c"),
        Enamel(_on_field(placed(area("M-6 40H6L0 88Z"), *places)), "#ffffff", "#ffe08a"),
        Metal(placed(area(SHELL_BODY), *places), 11),
        Metal(placed(area(SHELL_CAP), *places), 11, SILVER_TONES),
        Enamel(placed(area(box(0, 30, 27, 7)), *places), "#e8503c", "#a02018"),
    ]


def torpedo() -> list[Plate]:
    """A torpedo running under the swell, and breaking out of its roundel."""
    place = "translate(0 14) rotate(-14) scale(0.96)"
    swell = "M-90 -40" + "q15 17 30 0" * 6
    bubbles = circle(-30, 54, 6) + circle(-10, 53, 4.2) + circle(6, 50, 2.6)
    return [
        *_roundel("#bfe6ee", "#4a9ab8"),
        Enamel(_on_field(area(swell + "V80H-90Z")), "#14869c", "#042c40"),
        Metal(_on_field(wire(swell, 5)) + wire(bubbles, 2.6), 2, SILVER_TONES),
        Metal(area("M-52 -8L-72 -28H-87V28H-72L-52 8Z", place), 4, GUNMETAL_TONES),
        Metal(area(rounded(-93, 0, 6, 36, 3), place), 3),
        Metal(area("M-92 -4L-42 -17H62Q90 -15 99 0Q90 15 62 17H-42L-92 4Z", place), 16,
              SILVER_TONES),
        Enamel(area(box(44, 0, 20, 35), place), "#f0604a", "#a02018"),
        Metal("".join(area(box(x, 0, 5, 36), place) for x in (-38, 32, 56)), 2),
    ]


def air_strike() -> list[Plate]:
    """A dive bomber, against the sun."""
    place = "rotate(50) translate(0 4)"
    wings = "M0 -42L88 -30Q99 -27 98 -18Q96 -10 86 -9L0 4Z" + "M0 46L32 54Q39 62 31 68L0 70Z"
    rays = "".join(area(polygon((0, 0), polar(90, angle), polar(90, angle + 15)))
                   for angle in range(0, 360, 30))
    marks = [f"{place} translate({side * 62} -19)" for side in BOTH_SIDES]
    return [
        *_roundel("#3f8fe0", "#10306e"),
        Enamel(_on_field(rays), "#6ab4f4", "#1c4c9a"),
        Metal(placed(area(wings), place, f"{place} scale(-1 1)"), 7, SILVER_TONES),
        Metal(placed(area(circle(0, 0, 9)), *marks), 3),
        Metal(area("M-12 -62H12Q15 -10 2 80H-2Q-15 -10 -12 -62Z", place), 12, SILVER_TONES),
        Metal(area(rounded(0, -61, 28, 20, 6), place), 8),
        Enamel(area(rounded(0, -12, 13, 42, 6.5), place), "#3f7fb8", "#0b1f33"),
        Metal(wire("M-30 -77H30", 5, place) + area(circle(0, -78, 6), place), 3),
    ]


def broadside() -> list[Plate]:
    """A triple turret, firing from a battleship's deck."""
    guns = [f"translate({x} {y}) rotate({angle})"
            for x, y, angle in ((-34, 16, 30), (-16, 22, 46), (-4, 32, 62))]
    blasts = [f"{gun} translate(0 -84)" for gun in guns]
    return [
        *_roundel("#b8322a", "#3a0a0a"),
        Enamel(placed(area(star(7, 27, 14, -90)), *blasts), "#ffb43c", "#ff7a1c"),
        Enamel(placed(area(star(7, 17, 8, -90)), *blasts), "#ffffff", "#fff0a0"),
        Metal(placed(area("M-5.5 -74H5.5L8.5 6H-8.5Z"), *guns), 8, SILVER_TONES),
        Metal(placed(area(box(0, -72, 14, 6) + box(0, -16, 19, 7)), *guns), 3),
        Metal(_on_field(area(box(0, 68, 160, 26))), 3, GUNMETAL_TONES),
        Metal(area(box(-16, 50, 70, 12)), 3),
        Metal(area("M-60 45V18L-52 9H-12L22 33V45Z"), 5, SILVER_TONES),
        Enamel(area(rounded(-34, 24, 26, 6, 3)), "#2a3542", "#0c1118"),
    ]


WEAPONS = {"sonar": sonar, "straddle": straddle, "torpedo": torpedo, "air-strike": air_strike,
           "broadside": broadside}
