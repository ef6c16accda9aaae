"""The weapons' badges: a bold device on a riveted roundel, each in its own enamel."""

from ships.shapes import BOTH_SIDES, box, circle, line, polar, polygon, rounded, star

from .metalwork import SILVER_TONES, Enamel, Metal, Plate, area, wire

GUNMETAL_TONES = ("#0c1118", "#2a3542", "#5d6d7e", "#8b9bab", "#c5d1db", "#f0f5f8")
FIELD = 74
SHELL_BODY = "M-13 -4H13V38L11 44H-11L-13 38Z"
SHELL_CAP = "M-13 -4Q-13 -28 0 -46Q13 -28 13 -4Z"


def _roundel(light: str, dark: str) -> list[Plate]:
    rivets = "".join(area(circle(*polar(82.5, 15 + 30 * index), 2.6)) for index in range(12))
    return [Metal(area(circle(0, 0, 91)), 3), Metal(rivets, 2.6),
            Enamel(area(circle(0, 0, FIELD)), light, dark)]


def _on_field(svg: str) -> str:
    return (f'<clipPath id="field">{area(circle(0, 0, FIELD))}</clipPath>'
            f'<g clip-path="url(#field)">{svg}</g>')


def _placed(svg: str, *transforms: str) -> str:
    return "".join(f'<g transform="{transform}">{svg}</g>' for transform in transforms)


def sonar() -> list[Plate]:
    """A scope, with an echo just behind its beam."""
    afterglow = [Enamel(area(polygon((0, 0), *(polar(FIELD - 1, -45 - step) for step in range(arc)))),
                        colour, colour)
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
    """Three shells abreast, falling on a line of splashes."""
    places = [f"translate({x} {y}) rotate(180) scale(1.08)" for x, y in ((-41, -9), (41, -9), (0, -30))]
    splashes = "".join(area(star(9, 27, 12, -90), f"translate({x} {y})")
                       for x, y in ((-41, 50), (41, 50), (0, 44)))
    return [
        *_roundel("#8a55c8", "#2a1458"),
        Enamel(_on_field(area(box(0, 66, 160, 44))), "#3f8fe0", "#123f86"),
        Metal(_on_field(splashes), 6, SILVER_TONES),
        Metal(_placed(area(SHELL_BODY), *places), 11),
        Metal(_placed(area(SHELL_CAP), *places), 11, SILVER_TONES),
        Enamel(_placed(area(box(0, 30, 27, 7)), *places), "#e8503c", "#a02018"),
    ]


def torpedo() -> list[Plate]:
    """A torpedo that breaks out of its roundel, trailing bubbles."""
    place = "rotate(-40)"
    bubbles = "".join(wire(circle(*bubble), 3) for bubble in (
        (-38, -36, 8), (-14, -44, 5), (6, -34, 3.4), (-30, 38, 6), (-6, 42, 9), (20, 36, 4.4)))
    return [
        *_roundel("#1fa8b8", "#06384e"),
        Metal(_placed(bubbles, place), 1.5, SILVER_TONES),
        Metal(area("M-58 -8L-78 -29H-94V29H-78L-58 8Z", place), 4, GUNMETAL_TONES),
        Metal(area("M-100 -4L-46 -18H52V18H-46L-100 4Z", place), 17, SILVER_TONES),
        Metal(area("M50 -18H80C112 -18 112 18 80 18H50Z", place), 17),
        Enamel(area(box(46, 0, 9, 37), place), "#e8503c", "#a02018"),
        Metal(area(box(-40, 0, 4, 37) + rounded(-84, 0, 34, 5, 2), place), 2),
    ]


def air_strike() -> list[Plate]:
    """A dive bomber, stooping out of the sun."""
    place = "rotate(135) translate(0 4)"
    wings = "M0 -42L88 -30Q99 -27 98 -18Q96 -10 86 -9L0 4Z" + "M0 46L32 54Q39 62 31 68L0 70Z"
    rays = "".join(area(polygon((0, 0), polar(90, angle), polar(90, angle + 15)))
                   for angle in range(0, 360, 30))
    marks = [f"{place} translate({side * 62} -19)" for side in BOTH_SIDES]
    return [
        *_roundel("#3f8fe0", "#10306e"),
        Enamel(_on_field(rays), "#6ab4f4", "#1c4c9a"),
        Metal("".join(area(wings, f"{place} scale({side} 1)") for side in BOTH_SIDES), 7, SILVER_TONES),
        Metal(_placed(area(circle(0, 0, 9)), *marks), 3),
        Metal(area("M-12 -62H12Q15 -10 2 80H-2Q-15 -10 -12 -62Z", place), 12, SILVER_TONES),
        Metal(area(rounded(0, -61, 28, 20, 6), place), 8),
        Enamel(area(rounded(0, -12, 13, 42, 6.5), place), "#3f7fb8", "#0b1f33"),
        Metal(wire("M-30 -77H30", 5, place) + area(circle(0, -78, 6), place), 3),
    ]


def broadside() -> list[Plate]:
    """A triple turret, firing."""
    place = "rotate(40) translate(0 6)"
    guns = [f"{place} translate({x} 0)" for x in (-25, 0, 25)]
    blasts = [f"{gun} translate(0 -74)" for gun in guns]
    return [
        *_roundel("#c8362a", "#420c0c"),
        Enamel(_placed(area(star(7, 30, 15, -90)), *blasts), "#ffb43c", "#ff7a1c"),
        Enamel(_placed(area(star(7, 19, 9, -90)), *blasts), "#ffffff", "#fff0a0"),
        Metal(area(circle(0, 30, 41), place), 4),
        Metal(_placed(area("M-6.5 -62H6.5L9 6H-9Z"), *guns), 8, SILVER_TONES),
        Metal(_placed(area(box(0, -60, 16, 7) + box(0, -4, 21, 14)), *guns), 4),
        Metal(area("M-35 0H35L43 16V48L28 68H-28L-43 48V16Z", place), 10, GUNMETAL_TONES),
        Metal(area(rounded(0, 48, 100, 10, 4), place), 5, SILVER_TONES),
        Metal(area(circle(-15, 25, 7) + circle(15, 25, 7), place), 4),
    ]


WEAPONS = {"sonar": sonar, "straddle": straddle, "torpedo": torpedo, "air-strike": air_strike,
           "broadside": broadside}
