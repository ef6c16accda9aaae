"""Weaver: a spider marked like a die, at the heart of its web."""

from emblems.metalwork import (SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate, area, paired,
                               wire)
from shapes import Shape, circle, line, polar, rounded

from .limbs import limb

SPOKES = [22.5 + 45 * index for index in range(8)]
ABDOMEN = "M0 2C-20 0 -29 -18 -28 -32C-27 -50 -12 -60 0 -64C12 -60 27 -50 28 -32C29 -18 20 0 0 2Z"
THORAX = "M0 -3C14 -3 18 10 15 20Q12 35 0 36Q-12 35 -15 20C-18 10 -14 -3 0 -3Z"
# Hip, knee, ankle and toe.
LEGS = (((10, 4), (41, -20), (50, -50), (37, -76)), ((12, 10), (50, -2), (70, -18), (80, -42)),
        ((12, 16), (46, 18), (68, 32), (72, 58)), ((10, 22), (34, 36), (38, 62), (20, 84)))


def _thread(radius: float, sag: float) -> Shape:
    """One turn of the web, which hangs inward between the spokes."""
    return line(polar(radius, SPOKES[-1])) + "".join(
        "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*polar(radius * sag, angle - 22.5),
                                              *polar(radius, angle))
        for angle in SPOKES) + "Z"


def weaver() -> list[Plate]:
    web = ("".join(_thread(radius, 0.8) for radius in (26, 40, 54, 68))
           + "".join(line((0, 0), polar(82, angle)) for angle in SPOKES))
    studs = "".join(circle(*polar(95, angle), 5) for angle in SPOKES)
    legs = "".join(wire(line(hip, knee), 7) + wire(line(knee, ankle), 5.4)
                   + area(limb(5, 0.8, ankle, toe)) for hip, knee, ankle, toe in LEGS)
    joints = "".join(circle(*knee, 4.2) + circle(*ankle, 3.2) for _, knee, ankle, _ in LEGS)
    pips = "".join(circle(*polar(10, angle), 2.9) for angle in range(0, 360, 90))
    return [
        Metal(area(_thread(101, 0.8)), 3),
        Enamel(area(_thread(94, 0.8)), "#3a1660", "#140624"),
        Metal(area(_thread(86, 0.8)), 1.5),
        Inlay(area(_thread(82, 0.8)), "#8a3ed4", "#260a50", 3, rim=0.6),
        Metal(wire(web, 1.1), 0.6, SILVER_TONES),
        Inlay(area(studs), "#e0a8ff", "#7a2cc8", 4, "#e8bf62", 1.6),
        Inlay(paired(legs), "#fff0b0", "#e0a434", 3, rim=1.5),
        Metal(paired(area(joints)), 3.5),
        Metal(paired(area(limb(8, 0.6, (6, 31), (9, 41), (3, 51)))), 4, SILVER_TONES),
        Inlay(area(THORAX), "#4a3c58", "#0c0812", 12, "#e8bf62", 1.8),
        Inlay(area(ABDOMEN), "#4a3c58", "#0c0812", 22, "#e8bf62", 2),
        Inlay(area(rounded(0, 0, 27, 27, 5), "translate(0 -30) rotate(45)"), "#fffaea", "#d8c8a0",
              3, rim=0.5),
        Paint(area(pips + circle(0, 0, 2.9), "translate(0 -30)"), "#b01828"),
        Inlay(paired(area(circle(5, 25, 3.6) + circle(10, 18, 2) + circle(3.5, 16.5, 1.8))),
              "#ff9a7a", "#e8202c", 3, rim=0.3),
    ]
