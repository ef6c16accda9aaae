"""Gooney: an albatross coming in to land feet first, through a lifebuoy."""

from emblems.metalwork import Enamel, Inlay, Metal, Paint, Plate, area, placed, wire, within
from shapes import circle, polar, polygon

BODY = ("M-38 -38C-36 -56 -10 -58 -3 -42C1 -32 -3 -22 5 -14C18 -6 36 8 44 22L62 24L55 31L62 38"
        "L50 39L52 47L34 42C10 52 -24 44 -31 16C-35 0 -24 -12 -27 -22C-34 -24 -40 -30 -38 -38Z")
UPPER_BILL = "M-34 -44C-46 -39 -56 -39 -63 -40C-75 -44 -83 -35 -79 -21Q-75 -29 -66 -29L-29 -29Z"
LOWER_BILL = "M-30 -30L-68 -22Q-69 -16 -62 -16L-27 -22Z"
WING = ("M0 -9C14 -20 30 -27 44 -27C66 -24 88 -12 104 3Q94 4 84 0L88 7Q78 7 68 1L71 10Q61 9 54 3"
        "L54 13Q46 11 41 6L39 17Q31 15 28 11L24 22Q17 20 15 16L8 24Q-6 12 0 -9Z")
WING_LINING = ("M-1 -6C14 -16 30 -22 44 -22Q58 -20 68 -13Q58 -10 52 -12Q50 -5 41 -7Q38 1 29 -1"
               "Q27 7 18 6Q15 15 4 15Z")
QUILLS = "M84 0L66 -9M68 1L56 -7M54 3L47 -5M41 6L36 -1M28 11L24 5"
FOOT = "M-2.6 -22H2.6L3 -2L17 20Q8 18 1 27Q-6 18 -17 21L-3 -2Z"


def _lifebuoy() -> list[Plate]:
    bands = "".join(area(polygon((0, 0), polar(120, angle - 17), polar(120, angle + 17)))
                    for angle in (0, 90, 180, 270))
    ring = circle(0, 0, 73)
    hoop = "M84 0A84 84 0 1 0 -84 0A84 84 0 1 0 84 0M62 0A62 62 0 1 1 -62 0A62 62 0 1 1 62 0"
    swell = "M-77 36" + "q11 10 22 0" * 7
    return [
        Metal(area(circle(0, 0, 88)), 2),
        Enamel(area(circle(0, 0, 70)), "#ffd45c", "#e8871c"),
        Enamel(within(ring, area(swell + "V80H-77Z")), "#3fb4d4", "#15608f"),
        Paint(within(ring, wire(swell, 2.4)), "#eaf8fa"),
        Inlay(wire(ring, 22), "#f3ead2", "#b5a683", 11, rim=0.8),
        Inlay(within(hoop, bands), "#f0603c", "#b02c1c", 9, rim=0.6),
        Metal(wire(circle(0, 0, 61), 3), 1.5),
    ]


def _wing(place: str) -> list[Plate]:
    return [
        Inlay(area(WING, place), "#6b5a52", "#2a2224", 7),
        Paint(wire(QUILLS, 1.1, place)),
        Inlay(area(WING_LINING, place), "#ffffff", "#c4ccd6", 5, rim=0.5),
    ]


def _foot(place: str) -> list[Plate]:
    return [Inlay(area(FOOT, place), "#ffb08a", "#e0603c", 4),
            Paint(placed(wire("M0 1L-11 17M0 1L1 21M0 1L11 16", 1.1), place), "#8a2c18")]


def gooney() -> list[Plate]:
    return [
        *_lifebuoy(),
        *_wing("translate(-16 4) scale(-0.8 0.85) rotate(20)"),
        *_foot("translate(-30 46) rotate(52)"),
        Inlay(area(BODY), "#ffffff", "#b4c0d0", 16),
        Paint(wire("M-18 14q4 6 9 3M-10 26q5 5 10 1M-3 15q4 5 9 2M44 30L54 31M41 36L50 39"
                   "M-17 -52l-2 -9M-13 -52l3 -10M-10 -50l8 -6", 1.3), "#4a5566"),
        *_foot("translate(5 61) rotate(14)"),
        *_wing("translate(12 2) rotate(-41) scale(1.02)"),
        Inlay(area(LOWER_BILL), "#ffb08a", "#d8684a", 3),
        Inlay(area(UPPER_BILL), "#ffd0a8", "#f0805a", 5),
        Paint(wire("M-64 -39Q-61 -34 -65 -30M-40 -37L-48 -35", 1.1), "#8a2c18"),
        Paint(area("M-31 -41Q-18 -48 -7 -33Q-20 -28 -31 -41Z"), "#55606e", 0.7),
        Inlay(area(circle(-21, -39, 6)), "#ffffff", "#e4e8ee", 3, rim=1),
        Paint(area(circle(-23, -38, 2.9))),
    ]
