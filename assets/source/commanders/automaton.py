"""Automaton, worn by any outside bot: a wind-up tin fish on a cog, fed on punched tape."""

from emblems.metalwork import (GUNMETAL_TONES, SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate,
                               area, wire, within)
from shapes import Shape, ahead, circle, polar, polygon

BODY = ("M-86 4C-80 -22 -54 -37 -22 -37C14 -37 42 -18 60 -5V15C42 30 16 45 -20 45"
        "Q-38 45 -48 38L-44 12Z")
HEAD = "M-100 -50H-30Q-10 4 -30 60H-100Z"
JAW = "M-88 24L-42 17Q-30 22 -33 36C-44 50 -78 48 -88 24Z"
GULLET = "M-82 4L-40 8V24L-83 27Q-76 15 -82 4Z"
TEETH = ("M-83 4l3 10l6 -8l4 10l6 -8l4 9l6 -7l4 7l5 -6V6Z"
         "M-86 26l3 -10l7 8l4 -7l6 6l4 -6l6 5v4Z")
TAIL = "M56 0Q68 -24 94 -34Q92 -12 82 5Q92 22 94 44Q68 34 56 10Z"
TAIL_RIBS = "M64 0L86 -24M66 3L83 -8M66 7L83 18M64 10L86 34"
FIN = "M-10 20Q8 16 26 28Q20 44 4 47Q-8 36 -10 20Z"
KEY = ("M-5 0V-20C-12 -10 -36 -10 -36 -29C-36 -48 -10 -50 0 -35C10 -50 36 -48 36 -29"
       "C36 -10 12 -10 5 -20V0Z" + "M-20 -36a7 7 0 1 0 0.01 0ZM20 -36a7 7 0 1 0 0.01 0Z")
WINDING = "translate(4 -36) rotate(10) scale(1.08)"
# A bit for each track. Real tape has five, but three is all that can be seen this small.
PUNCHES = (5, 3, 6, 4, 7, 6, 1, 5, 6, 3, 2, 5, 7, 1, 4, 7, 3)


def _cog(x: float, y: float, radius: float, teeth: int, depth: float) -> Shape:
    pitch = 360 / teeth
    tooth = ((-depth, -0.31), (0, -0.19), (0, 0.19), (-depth, 0.31), (-depth, 0.5))
    return polygon(*(ahead((x, y), pitch * (index + share), radius + rise)
                     for index in range(teeth) for rise, share in tooth))


def _tape() -> list[Plate]:
    """It hangs across the foot of the badge, where another squadron would put its motto."""
    def at(radius: float, degrees: float) -> tuple[float, float]:
        x, y = polar(radius, degrees)
        return x, y - 50

    strip = polygon(*(at(114, angle) for angle in range(58, 123, 2)), at(126, 119),
                    *(at(138, angle) for angle in range(122, 57, -2)), at(126, 55))
    holes = ""
    for row, code in enumerate(PUNCHES):
        angle = 115 - 3.2 * row
        holes += circle(*at(128.9, angle), 0.9)  # The feed hole.
        holes += "".join(circle(*at(radius, angle), 2.1)
                         for bit, radius in enumerate((118.4, 124.2, 133.6)) if code >> bit & 1)
    return [Inlay(area(strip), "#fffaea", "#dcc690", 3, rim=1.1), Paint(area(holes), "#3a0c10")]


def _fish() -> list[Plate]:
    rivets = ((-30, -27), (-27, -14), (-26, 0), (-26, 13), (36, -10), (38, 5), (36, 20))
    return [
        Inlay(area(KEY, WINDING), "#fff0a4", "#dfa01e", 5, rim=1.6),
        Metal(area("M-9 -6H9V3H-9Z", WINDING), 2, GUNMETAL_TONES),
        Inlay(area(TAIL), "#ffe070", "#d88414", 5),
        Paint(wire(TAIL_RIBS, 1.5), "#6a3808", 0.8),
        Inlay(area(GULLET), "#401018", "#14060a", 2),
        Inlay(area(TEETH), "#ffffff", "#d0dae4", 2, rim=0.8),
        Inlay(area(BODY), "#b8f4e8", "#20889c", 20, rim=1.6),
        Paint(within(BODY, wire("M28 -30Q38 5 28 40M45 -20Q51 5 45 30", 1.4)), "#0c3848"),
        Inlay(within(BODY, area(HEAD)), "#ffffff", "#8ca0b4", 14, rim=1),
        Inlay(area(JAW), "#f0f5f8", "#7c90a4", 8, rim=1.4),
        # A port in its side shows the works.
        Metal(area(circle(6, -4, 20)), 2.5),
        Enamel(area(circle(6, -4, 16)), "#182434", "#060a10"),
        Metal(within(circle(6, -4, 16), area(_cog(17, 4, 11, 8, 3.5))), 1.2, SILVER_TONES),
        Metal(area(_cog(1, -8, 10.5, 8, 3.5)), 1.2),
        Paint(area(circle(1, -8, 2.6))),
        Inlay(area(FIN), "#ffe070", "#d88414", 5, rim=1.1),
        Paint(wire("M-2 26L18 31M-3 28L8 41", 1.3), "#6a3808", 0.8),
        Inlay(area("".join(circle(x, y, 2) for x, y in rivets)), "#ffffff", "#8ca0b4", 2, rim=0.6),
        Inlay(area(circle(-41, 28, 5) + circle(58, 5, 6.5) + circle(-6, 23, 3.6)), "#fae7a8",
              "#b07c24", 4, rim=1),
        Paint(wire("M-44 30l6 -4M55 1.5l6 7", 1.3)),
        Inlay(area(circle(-52, -13, 15)), "#fae7a8", "#b07c24", 3),
        Inlay(area(circle(-52, -13, 10.5)), "#fffbd0", "#ffc020", 6, rim=1),
        Paint(area(circle(-54.5, -12, 5.4))),
        Paint(area(circle(-56.3, -13.6, 1.6)), "#ffffff"),
        Inlay(area("M-70 -20L-36 -35L-33 -28L-68 -15Z"), "#8b9bab", "#2a3542", 2, rim=1),
    ]


def automaton() -> list[Plate]:
    rays = "".join(polygon((0, 0), polar(75, angle - 7.5), polar(75, angle + 7.5))
                   for angle in range(0, 360, 30))
    return [
        Metal(area(_cog(0, 0, 98, 12, 13), "rotate(15)"), 3, GUNMETAL_TONES),
        Metal(area(circle(0, 0, 79)), 2),
        Inlay(area(circle(0, 0, 75)), "#e8402c", "#780c18", 3, rim=0.6),
        Paint(area(rays), "#400410", 0.25),
        *_tape(),
        *_fish(),
    ]
