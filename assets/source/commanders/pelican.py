"""Pelican: on a swallow-tailed banner, over three ships in line ahead."""

from emblems.metalwork import Enamel, Inlay, Metal, Paint, Plate, area, paired, placed, wire, within
from shapes import circle, rounded

BANNER = "M-72 -84H72V98L0 76L-72 98Z"
BORDER = "M-67 -79H67V91L0 70.5L-67 91Z"
FIELD = "M-60 -73H60V82L0 63.5L-60 82Z"
BODY = ("M-8 -54C-6 -74 22 -78 32 -62L44 -62L37 -55L46 -50L36 -47C36 -32 22 -22 22 -12"
        "C40 -20 62 -12 74 -2L90 -14L86 -2L92 -1C84 16 70 22 56 30Q40 42 22 40C-8 40 -18 20 -10 0"
        "C-4 -16 10 -28 8 -40Z")
BILL = "M0 -58C-24 -54 -60 -50 -84 -49C-96 -49 -98 -38 -93 -30Q-91 -38 -84 -39L6 -43Q8 -54 0 -58Z"
POUCH = "M-86 -39L7 -45C14 -30 2 -2 -26 0C-52 2 -60 -28 -86 -35Z"
WING = ("M14 6C22 -12 52 -12 68 -4Q78 0 86 -2Q83 8 72 10L78 14Q68 21 59 18L61 25Q50 29 42 26"
        "C26 30 10 22 14 6Z")
COVERTS = "M15 5C22 -10 44 -10 56 -5Q58 4 49 4Q52 14 41 13Q42 23 31 20Q16 24 15 5Z"
WARSHIP = "M-17 -2L16 -1L14 5H-12ZM-8 0V-7H-5V-14H-3.4V-7H-1V-4H2L3 -10H7V-4H11V0Z"


def pelican() -> list[Plate]:
    swell = "M-70 32" + "q10 8 20 0" * 7
    column = placed(area(WARSHIP), *(f"translate({x} 55) scale(1.06 1.15)" for x in (-38, 0, 38)))
    return [
        Metal(area(BANNER), 3),
        Enamel(area(BORDER), "#147888", "#083848"),
        Inlay(area(FIELD), "#5ce8e4", "#0c94b0", 3, "#c9973c", 2),
        Metal(area(rounded(0, -86, 168, 9, 4)), 4.5),
        Metal(paired(area(circle(87, -86, 7.5))), 7),
        Inlay(area(BODY), "#ffffff", "#b4c0d0", 15),
        *(Paint(within(BODY, area(circle(14, -80, radius))), "#ffd040", 0.12)
          for radius in range(16, 32, 3)),
        Paint(wire("M-3 10q4 6 9 3M-2 20q4 5 9 2M24 -44q2 8 -4 16", 1.2), "#4a5566", 0.8),
        Inlay(within(FIELD, area(swell + "V100H-70Z")), "#1878b0", "#083060", 3, rim=0.6),
        Paint(within(FIELD, wire(swell, 2.4)), "#eaf8fa"),
        Inlay(column, "#ffffff", "#c0d0dc", 2, rim=0.8),
        Inlay(area(WING), "#8a7060", "#382828", 7),
        Paint(wire("M72 10L54 6M59 18L46 15M42 26L36 21", 1.1)),
        Inlay(area(COVERTS), "#e0d0bc", "#94806c", 5, rim=0.6),
        Inlay(area(POUCH), "#ffc040", "#e85c14", 15),
        Paint(wire("M-58 -32Q-40 -8 -20 -10M-42 -33Q-28 -18 -10 -22", 1.2), "#a8400c", 0.6),
        Inlay(area(BILL), "#ffe48c", "#f09c30", 5),
        Paint(within(BILL, area(circle(-94, -40, 11))), "#d8381c", 0.8),
        Inlay(area(circle(13, -56, 6)), "#ffffff", "#e4e8ee", 3, rim=1),
        Paint(area(circle(11, -55.5, 3)) + wire("M5 -60L21 -63", 2.4)),
    ]
