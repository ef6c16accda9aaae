"""Mako: a shark turning on its prey, over a shield shaped like one of its teeth."""

from emblems.metalwork import (SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate, area, paired,
                               wire, within)
from shapes import circle, polygon, star

SHIELD = "M0 -78Q44 -78 84 -90C88 -20 56 52 0 96C-56 52 -88 -20 -84 -90Q-44 -78 0 -78Z"
BODY = ("M-95 -4C-78 -25 -48 -40 -14 -40C26 -40 56 -16 64 20C78 22 90 32 95 48C84 43 72 41 63 43"
        "C58 54 48 63 35 68C41 54 48 42 52 27C42 10 22 9 2 15C-18 21 -40 36 -61 37"
        "Q-70 36 -67 30C-56 25 -47 17 -42 5C-54 2 -66 7 -76 8C-84 7 -92 3 -95 -4Z")
BELLY = "M-98 -3C-80 -2 -60 -8 -40 -5C-20 -2 0 -8 20 -6C38 -4 52 10 57 27L30 40L-70 50Z"
MOUTH = "M-76 7Q-66 18 -66 31L-38 22V0Z"
DORSAL = "M-22 -37C-14 -58 2 -74 22 -79C15 -64 16 -48 26 -31Z"
SMALL_FINS = "M44 -17L58 -20L55 -3ZM20 10L30 27L36 12ZM-28 24Q-28 42 -18 52Q-14 34 -8 16Z"
PECTORAL = "M-18 4C-14 28 0 48 21 56C13 40 8 22 7 3Q-6 -2 -18 4Z"
UPPER_TEETH = ((-73, 7, 9), (-66, 6, 9), (-59, 4.5, 8.5), (-52, 3.5, 7))
LOWER_TEETH = ((-63, 29, -9), (-56.5, 25, -8), (-51, 20, -6.5))


def mako() -> list[Plate]:
    teeth = "".join(polygon((x - 3.4, y), (x + 3.4, y - 1), (x + length / 6, y + length))
                    for x, y, length in UPPER_TEETH + LOWER_TEETH)
    ripples = "".join(circle(0, 4, radius) for radius in (30, 46, 62))
    return [
        Metal(area(SHIELD), 3),
        Enamel(area(SHIELD, "scale(0.93)"), "#a82420", "#520c10"),
        Metal(area(SHIELD, "scale(0.83)"), 1.6),
        Inlay(area(SHIELD, "scale(0.79)"), "#1c64c8", "#061438", 3, rim=0.6),
        Paint(within("M-58 -60H58Q56 20 0 74Q-56 20 -58 -60Z", wire(ripples, 1.4)), "#6ab4ff", 0.4),
        Metal(paired(area(star(5, 9, 3.8, -90), "translate(46 -52)"))
              + area(star(5, 10, 4.2, -90), "translate(-2 56)"), 6),
        Inlay(area(DORSAL + SMALL_FINS), "#a8c8e4", "#3f6890", 7),
        Inlay(area(MOUTH), "#8a1418", "#3a0408", 3, rim=0),
        Inlay(area(BODY), "#b4d4ee", "#3a648e", 18),
        Inlay(within(BODY, area(BELLY)), "#ffffff", "#c0d0e0", 9, edge="#dfe9f2", rim=0),
        Metal(area(teeth), 2, SILVER_TONES[2:]),
        Paint(wire("M-32 -18q5 10 1 21M-25 -19q5 10 1 20M-18 -19q5 9 1 18M-84 -5l4 -1", 1.5),
              "#1c3450"),
        Inlay(area(PECTORAL), "#a8c8e4", "#35597f", 8, rim=1),
        Inlay(area("M-67 -14L-52 -20Q-51 -9 -60 -9Q-65 -10 -67 -14Z"), "#ffe27a", "#f0a020", 2),
        Paint(area(circle(-59, -14, 2.9)) + wire("M-69 -13.5L-49 -22", 2.2)),
    ]
