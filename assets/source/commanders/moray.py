"""Moray: an eel striking from the scuttle of a submarine's watertight door."""

from emblems.metalwork import (GUNMETAL_TONES, SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate,
                               area, paired, wire, within)
from shapes import ahead, circle, line, polygon, rounded

from .limbs import dapples, limb

COPPER_TONES = ("#2c1208", "#6c3016", "#b8642e", "#e08c50", "#f8c89c", "#fff0e0")
# From the throat to the scuttle.
COURSE = ((10, -52), (-24, -48), (-40, -24), (-22, -2), (14, 6), (36, 26), (26, 52), (-4, 56),
          (-34, 48))
HEAD = ("M-14 -32C-4 -34 4 -30 14 -28C30 -22 54 -10 70 -10Q77 -13 72 -17C56 -20 38 -28 26 -42"
        "C44 -46 64 -46 82 -43Q92 -46 84 -54C70 -62 56 -64 44 -68C28 -78 0 -76 -18 -64Z")
# The fin runs down its back, so it changes sides where the eel twists.
FIN = ((30, 16, ((22, -60), (-6, -73), (-42, -59), (-57, -24), (-36, 2))),
       (18, 18, ((-6, -4), (28, -1), (51, 26), (37, 62), (6, 67), (-8, 56))))
RAYS = (((-10, -30), range(150, 310, 11)), ((12, 34), range(-100, 110, 13)))
THROAT = "M78 -13C56 -14 34 -26 16 -36Q-4 -44 -22 -30L0 -10L70 0Z"
MOUTH = "M22 -44L76 -48Q52 -36 66 -15L30 -26Z"
NOSTRILS = "M79 -55l5 -4"
SCUTTLE = circle(-26, 49, 21)
UPPER_TEETH = ((79, -45, 13), (70, -46, 11), (60, -46, 10), (50, -46, 8), (41, -45, 6))
LOWER_TEETH = ((68, -16, -12), (58, -19, -9), (49, -23, -7))


def moray() -> list[Plate]:
    teeth = "".join(polygon((x - 2.8, y), (x + 2.8, y), (x - 2, y + length))
                    for x, y, length in UPPER_TEETH + LOWER_TEETH)
    rivets = "".join(circle(x, y, 2.4) for x, y in (
        (69, -26), (69, 0), (69, 26), (61, 77), (61, -77), (36, 87), (36, -87), (12, 87),
        (12, -87)))
    bubbles = "".join(circle(*bubble) for bubble in ((-50, 18, 4), (-38, 19, 2.4), (-53, 70, 2.4)))
    body = area(limb(36, 22, *COURSE)) + area(HEAD)
    fin = "".join(limb(root, tip, *course) for root, tip, course in FIN)
    rays = "".join(line(centre, ahead(centre, angle, 70))
                   for centre, angles in RAYS for angle in angles)
    return [
        Metal(paired(area(rounded(76, 50, 20, 18, 4) + rounded(76, -50, 20, 18, 4))), 4,
              GUNMETAL_TONES),
        Metal(area(rounded(0, 0, 154, 190, 36)), 3, COPPER_TONES),
        Metal(paired(area(rivets)), 2.4, COPPER_TONES),
        Inlay(area(rounded(0, 0, 124, 160, 24)), "#1c5460", "#04141c", 3, rim=1.2),
        Paint(wire(bubbles, 1.4), "#a8ecf0", 0.8),
        Metal(wire(SCUTTLE, 8), 3),
        Enamel(area(circle(-26, 49, 17)), "#0c1418", "#000000"),
        Inlay(area(fin), "#fff070", "#e0a018", 4),
        Paint(within(fin, wire(rays, 1)), "#a86c08", 0.7),
        Inlay(wire(NOSTRILS, 3.4), "#fff070", "#e0a018", 2, rim=1),
        Inlay(area(MOUTH), "#c8303c", "#4a0810", 3, rim=0.6),
        Metal(area(teeth), 2, SILVER_TONES[2:]),
        Inlay(body, "#b8e838", "#48941c", 13),
        Paint(within(HEAD, area(THROAT)), "#fff8b0", 0.4),
        Paint(area(dapples(34, 22, *COURSE)), "#1c4410", 0.8),
        Paint(wire("M26 -42Q20 -43 17 -48", 1.5), "#1c4410"),
        # The tail fades into the dark beyond the scuttle.
        *(Paint(within(circle(-26, 49, 19), area(circle(x, 48, 20))), "#000000", 0.3)
          for x in range(-54, -35, 2)),
        Inlay(area(circle(44, -57, 6)), "#ffffff", "#ffe070", 2),
        Paint(area(circle(45.5, -56, 3.1)) + wire("M35 -66L54 -60", 2.6)),
    ]
