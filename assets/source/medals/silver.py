"""The castings of the medals that take skill."""

from emblems.metalwork import (Enamel, Inlay, Metal, Paint, Plate, area, paired, placed, wire,
                               within)
from shapes import box, circle, polar, polygon, regular_polygon, rounded, star

from .alloys import GOLD, POLISHED, SILVER
from .blanks import SHIELD, around, roundel, sea, struck, sunburst, swell

FLAME = ("M-4 -68Q30 -46 26 -12Q36 -18 37 -32Q52 -10 48 16Q44 54 0 58Q-44 54 -48 18"
         "Q-50 -6 -32 -28Q-32 -14 -24 -8Q-26 -26 -13 -40Q-2 -52 -4 -68Z")
CANNON = ("M-11 -86H11V-78L8.5 -74L14 48H16V56Q12 66 4 68A7.5 7.5 0 1 1 -4 68Q-12 66 -16 56V48H-14"
          "L-8.5 -74L-11 -78Z")
FROND = "M0 0Q22 -22 48 6Q38 -1 34 3Q28 -3 23 2Q14 -3 0 3Z"


def bell() -> list[Plate]:
    """A ship's bell, within her wheel."""
    handle = area("M-5 -66V-72L-8.5 -85A8.5 8.5 0 1 1 8.5 -85L5 -72V-66Z")
    body = "M0 -40C34 -40 22 8 42 26V32H-42V26C-22 8 -34 -40 0 -40Z"
    return [
        Metal(around(handle, 8), 7, SILVER),
        Metal(area(circle(0, 0, 72)), 4, SILVER),
        *roundel(59, SILVER, "#2660b4", "#0a1c44"),
        sunburst(circle(0, 0, 59), 16),
        Metal(wire(circle(0, -45, 7), 5) + area(circle(0, 42, 9)), 8, POLISHED),
        Inlay(area(body), "#ffffff", "#8294a8", 24, SILVER[0], 0.8),
        Metal(wire("M-41 29H41", 9), 4.5, POLISHED),
        Paint(wire("M-29 12Q0 7 29 12M-23 -20Q0 -24 23 -20", 2), SILVER[1], 0.8),
    ]


def lifebuoy() -> list[Plate]:
    """A lifebuoy around a rope that has one strand left."""
    ring = circle(0, 0, 64)
    quarter = area(polygon((0, 0), polar(120, -22), polar(120, 22)))
    bands = ('<mask id="ring">' + wire(ring, 34).replace("#000", "#fff")
             + f'</mask><g mask="url(#ring)">{around(quarter, 4, 45)}</g>')
    ends = ("rotate(90)", "rotate(270)")
    lays = [Inlay(placed(wire(f"M-7 {y - 3}L7 {y + 3}", 10), *ends), "#ffe2a0", "#d09c50", 5,
                  "#4a2c10", 0.8) for y in (49, 39, 29, 19)]
    return [
        Metal(around(wire("M-58 -58C-40 -101 40 -101 58 -58", 5.5), 4), 2.7, SILVER),
        Enamel(area(circle(0, 0, 52)), "#1c5c9c", "#061a36"),
        Paint(placed(wire("M-6 16Q-9 8 -19 8M6 19Q10 10 21 12", 3.6), *ends), "#f4d490"),
        Paint(wire("M-22 0H22", 3.6), "#fff0c8"),
        *lays,
        Inlay(wire(ring, 34), "#ffffff", "#b4c2d0", 16, SILVER[1]),
        Inlay(bands, "#ff6a50", "#b81c16", 9, "#7a1410", 0.3),
        Metal(around(area(rounded(0, -64, 8, 40, 3)), 4, 45), 4, SILVER),
    ]


def dividers() -> list[Plate]:
    lozenge = polygon((0, -95), (92, 0), (0, 95), (-92, 0))
    grid = "".join(f"M{at} -80V80M-80 {at}H80" for at in range(-60, 61, 20))
    return [
        *struck(lozenge, SILVER, "#14908c", "#04303a"),
        Paint(within(regular_polygon(4, 74), wire(grid, 1.4)), "#b4f4ec", 0.3),
        Paint(wire("M-27 38l5 4M-13 47l6 2M7 49l6 -2M22 42l5 -4", 5), GOLD[3]),
        Metal(paired(area("M-6 -44L10 -54L33 -8L38 30L16 0Z")), 8, POLISHED),
        Metal(area(circle(0, -46, 16) + rounded(0, -66, 9, 18, 3)), 5, POLISHED),
        Inlay(area(circle(0, -46, 7)), "#ff6a50", "#a01812", 7, rim=0.7),
        Inlay(area(circle(-38, 30, 7) + circle(38, 30, 7)), "#ff6a50", "#c42418", 6, rim=0.7),
    ]


def flame() -> list[Plate]:
    """A point for each of the seven hits."""
    return [
        Metal(area(star(7, 95, 64, -90)), 30, SILVER),
        *roundel(58, SILVER, "#40202c", "#0c080e"),
        sunburst(circle(0, 0, 58), 14, "#ff5a2c", 0.2),
        Inlay(area(FLAME, "translate(0 -4) scale(0.94)"), "#ff7a2c", "#cc1c14", 10, "#3a0806"),
        Inlay(area(FLAME, "translate(0 15) scale(-0.62 0.6)"), "#ffd84a", "#ff8c1c", 8,
              "#ff8c1c", 0.3),
        Inlay(area("M0 12Q16 28 13 39Q10 48 0 48Q-10 48 -13 39Q-14 30 -6 24Q0 19 0 12Z"),
              "#ffffff", "#ffeea0", 6, "#ffe070", 0.3),
    ]


def compass_rose() -> list[Plate]:
    def point(length: float, width: float) -> str:
        return area(polygon((0, 0), (0, -length), (width, -width)))

    return [
        Metal(area(circle(0, 0, 78)), 3.5, SILVER),
        Paint(around(wire("M0 -72V-67", 1.8), 48), SILVER[1]),
        Enamel(area(circle(0, 0, 63)), "#2f8fd6", "#0c2a5e"),
        Paint(wire(circle(0, 0, 46), 2), "#d4ecff", 0.6),
        Metal(area(star(4, 72, 20, 45)), 30, GOLD),
        Metal(area(star(4, 96, 25)), 30, POLISHED),
        Paint(around(point(90, 16), 4), "#14284c", 0.85),
        Paint(point(90, 16), "#e03828"),
        Metal(area(circle(0, 0, 12)), 4, POLISHED),
        Inlay(area(circle(0, 0, 6)), "#ff6a50", "#a01812", 6, rim=0.6),
    ]


def chevrons() -> list[Plate]:
    bars = [f"M0 {y}L{reach} {y + reach * 0.62}v20L0 {y + 20}L{-reach} {y + 20 + reach * 0.62}v-20Z"
            for y, reach in ((-60, 50), (-27, 48), (6, 38))]
    return [*struck(SHIELD, SILVER, "#22a05c", "#063420", 0.83),
            Metal(area("".join(bars)), 9, POLISHED)]


def crossed_cannon() -> list[Plate]:
    hoops = box(0, -81, 26, 7, 2) + box(0, -30, 26, 6, 2) + box(0, 48, 34, 7, 2)
    plates: list[Plate] = [Metal(around(area(rounded(0, -72, 15, 18, 3)), 20), 3, SILVER),
                           *roundel(65, SILVER, "#b42c3c", "#400a16"),
                           sunburst(circle(0, 0, 65), 16)]
    for place in ("rotate(-46) scale(1.08)", "rotate(46) scale(1.08)"):
        plates += [Metal(area(rounded(0, 14, 42, 10, 3), place), 5, SILVER),
                   Inlay(area(CANNON, place), "#f0f5f8", "#64768c", 14, SILVER[0], 1),
                   Paint(wire("M-3 -70L-6 42", 3, place), "#ffffff", 0.6),
                   Metal(area(hoops, place), 3, GOLD)]
    return [*plates, *(Inlay(area(circle(x, y, 9.5)), "#8b9bab", "#141c28", 9.5, rim=0.7)
                       for x, y in ((-10, 51), (10, 51), (0, 35)))]


def palm_island() -> list[Plate]:
    """Ringed by a chain, as the islands lie."""
    field = circle(0, 0, 68)
    fronds = [f"translate(6 -26) scale({side} 1) rotate({angle}) scale({size})"
              for angle, size in ((-42, 0.8), (-4, 1), (36, 0.88)) for side in (-1, 1)]
    return [
        Metal(around(wire(rounded(0, -81, 29, 16, 8), 5.5), 12), 2.7, SILVER),
        Metal(around(wire("M-11 -81H11", 7), 12, 15), 3.5, POLISHED),
        *roundel(68, SILVER, "#ffe9a8", "#ff8a54"),
        Enamel(within(field, area(circle(-36, 22, 17))), "#ffffff", "#fff0b8"),
        Enamel(within(field, area(box(0, 60, 160, 70))), "#2cc4cc", "#0a5484"),
        Inlay(area("M-42 42Q0 10 46 42Q0 52 -42 42Z"), "#fff4c8", "#dca858", 7, "#7a5424", 0.8),
        Inlay(area("M-8 34Q-8 0 2 -27H10Q2 0 6 34Z"), "#b47840", "#5a3014", 5, rim=0.8),
        *(Inlay(area(FROND, place) + wire(FROND, 3, place), "#3cc060", "#0c5c30", 4, "#06301a", 0.8)
          for place in fronds),
        *sea(field, swell(51, 24), "#1488b4", "#0a4074", POLISHED),
    ]
