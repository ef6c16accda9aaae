"""Petrel: a storm petrel riding a bolt of lightning out of a thunderhead."""

from emblems.metalwork import (SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate, area, placed, wire,
                               within)
from shapes import circle

CLOUD = ("M-48 52C-66 66 -90 52 -86 30C-104 18 -102 -12 -80 -20C-88 -50 -62 -70 -40 -62"
         "C-28 -96 28 -98 42 -64C68 -72 88 -48 80 -20C102 -12 104 18 86 30C90 52 66 66 48 52"
         "C30 76 -30 76 -48 52Z")
BOLT = "M-16 8H38L18 42H44L-30 100L-10 60H-40Z"
BODY = ("M-62 -10C-60 -28 -38 -32 -26 -20C-8 -16 18 -12 38 -8L76 -16L66 -2L76 12L38 8"
        "C14 26 -26 28 -42 8Q-60 4 -62 -10Z")
RUMP = "M26 -20Q34 0 22 24L40 20Q48 0 42 -20Z"
BILL = "M-59 -15L-77 -10Q-84 -7 -83 0Q-77 -5 -59 -4ZM-60 -18L-70 -14.5V-11H-59Z"
WING = ("M-2 12C-6 -6 10 -22 32 -26C56 -26 80 -14 98 2Q86 3 76 0L79 7Q68 7 60 3L61 11Q51 10 45 6"
        "L44 15Q36 14 31 10L28 20Q12 24 -2 12Z")
WING_BAR = "M6 12Q14 -10 42 -17Q32 -12 31 -6Q24 -5 23 2Q16 3 15 11Z"
QUILLS = "M76 0L54 -13M60 3L45 -9M45 6L38 -4M31 10L30 4"
FOOT = "M-1.6 -16H1.6L2 -1L8 11Q2 9 -1 14Q-4 9 -10 10L-2 -1Z"


def _wing(place: str) -> list[Plate]:
    return [Inlay(area(WING, place), "#5c5460", "#14101c", 7),
            Paint(wire(QUILLS, 1.1, place), "#b4acc0", 0.7),
            Paint(area(WING_BAR, place), "#e4dcd8", 0.85)]


def petrel() -> list[Plate]:
    field = "translate(0 -1.5) scale(0.86 0.82)"
    billows = ("M-68 -18Q-58 -22 -52 -30M68 -18Q60 -26 50 -22M-72 24Q-60 12 -48 22Q-36 20 -34 34"
               "M72 24Q62 14 50 22Q40 22 38 32")
    return [
        Metal(area(CLOUD), 3, SILVER_TONES),
        Enamel(area(CLOUD, "translate(0 -0.7) scale(0.94 0.925)"), "#3c3c88", "#181840"),
        Inlay(area(CLOUD, field), "#e4ecfc", "#6c7cb0", 12, "#dfe8ee", 1.2),
        Paint(wire(billows, 1.6), "#484c90", 0.6),
        Inlay(area(BOLT), "#fffca0", "#ffb000", 6, rim=1.6),
        *_wing("translate(-18 -12) scale(-0.85 0.8) rotate(-56)"),
        Inlay(placed(area(FOOT), "translate(-6 32) rotate(16)", "translate(12 30) rotate(-4)"),
              "#5c5460", "#201c28", 2, rim=0.8),
        Inlay(area(BILL), "#a8a4b4", "#383440", 2),
        Inlay(area(BODY), "#686070", "#181420", 14),
        Inlay(within(BODY, area(RUMP)), "#ffffff", "#d0d8e8", 5, rim=0),
        *_wing("translate(-10 -10) rotate(-44) scale(1.08)"),
        Inlay(area("M-53 -12L-38 -19Q-36 -7 -45 -7Q-51 -8 -53 -12Z"), "#ffffff", "#ffe27a", 2,
              rim=0.8),
        Paint(area(circle(-45.5, -12, 2.9))),
    ]
