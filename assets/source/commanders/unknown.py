"""The badge of a commander whom the game does not know: a compass rose on a plain lozenge."""

from emblems.metalwork import SILVER_TONES, Enamel, Inlay, Metal, Plate, area, wire
from ships.shapes import circle, polar, rounded, star


def unknown() -> list[Plate]:
    bearings = "".join(wire("M0 -49V-43", 1.4, f"rotate({angle})") for angle in range(0, 360, 10))
    rivets = "".join(circle(*polar(76, angle), 3) for angle in range(0, 360, 90))
    return [
        Metal(area(rounded(0, 0, 148, 148, 22), "rotate(45)"), 3),
        Inlay(area(rounded(0, 0, 135, 135, 16), "rotate(45)"), "#6f8694", "#26343e", 3, rim=0.8),
        Metal(area(circle(0, 0, 56) + rivets), 2),
        Enamel(area(circle(0, 0, 52)), "#2c4250", "#101a22"),
        Metal(bearings + area(star(4, 44, 12, 45)), 9),
        Metal(area(star(4, 68, 15)), 14, SILVER_TONES),
        Metal(area(circle(0, 0, 6)), 5),
    ]
