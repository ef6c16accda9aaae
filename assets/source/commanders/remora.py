"""Remora: keeping station under the fin of something far bigger."""

from emblems.metalwork import (SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate, area, placed, wire,
                               within)
from shapes import Shape, circle, regular_polygon, spaced

GREAT_FIN = ("M-52 2C-36 -50 0 -88 48 -98C38 -84 35 -74 33 -64L26 -60L32 -55"
             "C30 -34 36 -14 54 2Z")
LEADING_EDGE = "M-52 2C-36 -50 0 -88 48 -98C8 -78 -20 -44 -30 2Z"
WASH = ("M-68 0Q-66 -16 -52 -18Q-56 -11 -48 -9Q-42 -14 -36 -7Q-24 -10 -16 -4Q-2 -9 8 -4"
        "Q22 -10 32 -5Q46 -13 54 -7Q64 -12 72 -4Q62 4 50 2Q36 8 22 3Q6 9 -8 3Q-24 8 -36 2"
        "Q-52 7 -68 0Z")
BODY = ("M-92 6L-82 2C-78 -8 -70 -12 -56 -13C-20 -18 30 -10 66 -3Q80 -14 95 -19Q88 -6 87 2"
        "Q88 10 95 22Q78 17 66 7C30 16 -20 26 -56 21Q-82 18 -92 6Z")
STRIPE = "M-90 1Q-40 -6 0 -3T90 1V4Q40 5 0 8T-90 4Z"
FINS = "M4 -11L16 -27Q34 -14 58 -4ZM4 17L17 33Q34 17 58 8Z"
PECTORAL = "M-44 8Q-30 8 -14 22Q-22 34 -34 32Q-44 22 -44 8Z"
SWIMMING = "translate(0 39) rotate(-3)"
DISC = "M-76 -8C-76 -20 -34 -24 -24 -15C-26 -7 -66 -3 -76 -8Z"


def _hexagon(radius: float) -> Shape:
    return regular_polygon(6, radius, turn=0)


def _fish() -> list[Plate]:
    slats = "".join(f"M{x} -24q-3 10 1 20" for x in spaced(-72, -26, 5.5))
    return [
        Inlay(area(FINS, SWIMMING), "#ffc060", "#e07018", 4),
        Inlay(area(BODY, SWIMMING), "#ffffff", "#9cb4cc", 12),
        Paint(placed(within(BODY, area(STRIPE)), SWIMMING), "#182434", 0.9),
        Paint(wire("M-90 7Q-82 13 -73 12M-52 -3Q-46 6 -52 17", 1.4, SWIMMING)),
        Inlay(area(PECTORAL, SWIMMING), "#ffc060", "#e07018", 5, rim=1),
        Paint(wire("M-41 13L-21 24M-41 15L-30 28", 1, SWIMMING), "#182434", 0.7),
        Inlay(area(DISC, SWIMMING), "#e4eef8", "#7c98b4", 4, rim=1.1),
        Paint(placed(within(DISC, wire(slats + "M-74 -10Q-50 -16 -26 -16", 1.3)), SWIMMING),
              "#182434"),
        Inlay(area(circle(-67, 3, 5.6), SWIMMING), "#ffffff", "#ffe27a", 3, rim=1),
        Paint(area(circle(-68, 2, 3.1), SWIMMING)),
    ]


def remora() -> list[Plate]:
    field = _hexagon(83)
    return [
        Metal(area(_hexagon(101)), 3, SILVER_TONES),
        Enamel(area(_hexagon(95)), "#e87010", "#8c3404"),
        Metal(area(_hexagon(87)), 1.6, SILVER_TONES),
        Inlay(area(field), "#ffe070", "#f88010", 3, rim=0.6),
        Inlay(area(GREAT_FIN), "#647c9c", "#141e34", 14),
        Paint(area(LEADING_EDGE), "#c8dcf0", 0.2),
        Paint(wire("M2 -50l13 7M-2 -42l15 8M-5 -33l12 6", 1.5), "#dfe8ee", 0.6),
        Inlay(within(field, area("M-88 -2H88V90H-88Z")), "#28b0c8", "#0a4060", 3, rim=0.6),
        Paint(within(field, area("M-90 14Q-60 0 -40 0H90V22Q0 34 -90 22Z")), "#141e34", 0.8),
        Inlay(area(WASH), "#ffffff", "#b8dcec", 4, "#1c4c68", 0.7),
        *_fish(),
    ]
