"""The badge of a commander whom the game does not know: a ship's wheel on a plain lozenge."""

from emblems.metalwork import SILVER_TONES, Enamel, Inlay, Metal, Plate, area, wire
from shapes import circle, polar, rounded

SPOKE = "M-3.4 0L-2.4 -50Q-7.5 -62 -4 -66Q0 -70 4 -66Q7.5 -62 2.4 -50L3.4 0Z"


def unknown() -> list[Plate]:
    bearings = range(0, 360, 45)
    return [
        Metal(area(rounded(0, 0, 148, 148, 22), "rotate(45)"), 3),
        Inlay(area(rounded(0, 0, 135, 135, 16), "rotate(45)"), "#5f7888", "#1e2a34", 3, rim=0.8),
        Enamel(area(circle(0, 0, 38)), "#2c4250", "#101a22"),
        Metal("".join(area(SPOKE, f"rotate({angle}) scale(0.95)") for angle in bearings), 4,
              SILVER_TONES),
        Metal(wire(circle(0, 0, 38), 12) + area(circle(0, 0, 13)), 3, SILVER_TONES),
        Metal(area("".join(circle(*polar(38, angle), 2.6) for angle in bearings)
                   + "".join(circle(*polar(77, angle), 3) for angle in bearings[::2])
                   + circle(0, 0, 7)), 5),
    ]
