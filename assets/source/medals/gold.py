"""The castings of the medals that few will win."""

from emblems.crests import TRIDENT_HALF
from emblems.metalwork import (Enamel, Inlay, Metal, Paint, Plate, area, paired, placed, wire,
                               within)
from shapes import circle, line, polar, polygon, rounded, star

from .alloys import GOLD, POLISHED
from .blanks import (SHIELD, around, beads, five_point_star, roundel, sea, struck, sunburst, swell,
                     wreath)
from .tentacle import tentacle

FEATHER = "M0 -6Q56 6 100 -22Q84 22 0 9Z"


def target() -> list[Plate]:
    arm = "M-14 -50L-32 -91L0 -80L32 -91L14 -50Z"
    rings = (("#ff5a44", "#b01812", 55), ("#ffffff", "#d8d0c0", 43), ("#ff5a44", "#b01812", 30),
             ("#ffffff", "#d8d0c0", 18))
    return [
        Metal(area(star(4, 92, 44, 45)), 30, GOLD),
        Metal(around(area(arm), 4), 3, GOLD),
        Enamel(around(area("M-9 -52L-22 -82L0 -74L22 -82L9 -52Z"), 4), "#2a8c58", "#0a4028"),
        Metal(area(circle(0, 0, 63)), 3.5, GOLD),
        *(Enamel(area(circle(0, 0, radius)), light, dark) for light, dark, radius in rings),
        Metal(around(area("M-5 -60H5L2 -22H-2Z"), 4), 4, GOLD),
        Metal(area(circle(0, 0, 10)), 10, GOLD),
    ]


def phoenix() -> list[Plate]:
    def feather(angle: float, size: float) -> str:
        return paired(area(FEATHER, f"translate(6 6) rotate({angle}) scale({size})"))

    flights = ((20, 0.6), (3, 0.78), (-14, 0.92), (-32, 0.98))
    plume = "M2 20Q10 46 30 50Q40 51 45 42Q48 64 26 64Q0 60 -3 24Z"
    body = ("M0 38Q-17 16 -13 -4Q-8 -18 -9 -32Q-16 -37 -23 -36Q-19 -43 -13 -45Q-20 -51 -21 -60"
            "Q-12 -55 -6 -55Q-8 -60 -6 -65Q0 -56 7 -54Q13 -52 14 -47Q24 -46 26 -36Q18 -40 10 -35"
            "Q7 -22 13 -6Q17 16 0 38Z")
    edge = "#3a0c06"
    return [
        Metal(area(circle(0, 0, 82)), 3.5, GOLD),
        beads(76, 52, 2.6, GOLD),
        Enamel(area(circle(0, 0, 70)), "#701428", "#22040e"),
        Inlay(paired(area(plume)), "#ffb030", "#e8401c", 5, edge, 1),
        Inlay(area("M0 20Q22 56 6 74Q1 82 3 94Q-26 62 0 20Z"), "#ffe070", "#f0581c", 7, edge, 1),
        *(Inlay(feather(*flight), "#ffb030", "#ec4418", 6, edge, 1) for flight in flights),
        *(Inlay(feather(angle - 3, size * 0.6), GOLD[4], GOLD[3], 4, GOLD[1], 0.7)
          for angle, size in flights),
        Inlay(area(body), GOLD[4], GOLD[2], 9, GOLD[0], 0.9),
        Paint(area(circle(5, -45, 2.6)), edge),
    ]


def kraken() -> list[Plate]:
    """The tentacle rises from the sea and curls beside the trident that has run it through."""
    course = ((6, 60), (20, 36), (2, 17), (-26, 16), (-47, 0), (-52, -26), (-39, -44),
              (-23, -37), (-26, -24), (-35, -26))
    fork = paired(area(TRIDENT_HALF) + wire(TRIDENT_HALF, 2.5)) + wire("M0 -50V100", 12)
    field = "M0 -76Q29 -60 64 -64V-5Q64 49 0 77Q-64 49 -64 -5V-64Q-29 -60 0 -76Z"
    return [
        *struck(SHIELD, GOLD, "#0c7078", "#021420", 0.84),
        Inlay(placed(fork, "translate(11 -14) rotate(17) scale(0.74)"), GOLD[4], GOLD[3], 4,
              GOLD[0], 1.4),
        *tentacle(course, 17),
        *sea(field, swell(46, 26, 6), "#2f8fe8", "#0c3c8c", POLISHED),
        Metal(wire(field, 5), 2.5, GOLD),
    ]


def broom() -> list[Plate]:
    """A star for each commander swept from the sea."""
    place = "rotate(36)"
    head = "M-9 -2H9Q26 10 31 58Q0 68 -31 58Q-26 10 -9 -2Z"
    straws = "".join(line((x * 0.62, 26), (x, 61 - abs(x) * 0.15)) for x in range(-24, 25, 8))
    stars = "".join(five_point_star(*spot) for spot in (
        (-38, -12, 11), (-24, -34, 11), (-1, -46, 10), (42, -6, 11), (32, 22, 11)))
    return [
        Enamel(area(circle(0, 0, 74)), "#2a6cd0", "#0a1c54"),
        sunburst(circle(0, 0, 74), 20),
        *wreath(75, GOLD),
        Metal(stars, 8, POLISHED),
        Metal(wire("M0 -90V4", 11, place), 5.5, GOLD),
        Inlay(area(head, place), GOLD[4], GOLD[2], 9, GOLD[0], 0.9),
        Paint(wire(straws, 2, place), GOLD[1]),
        Inlay(area(rounded(0, 19, 46, 8, 3) + rounded(0, 0, 22, 8, 3), place),
              "#ff5a44", "#a01812", 4, rim=0.6),
    ]


def great_wave() -> list[Plate]:
    field = circle(0, 0, 68)
    wave = ("M-72 30Q-56 16 -46 -12Q-32 -52 6 -52Q40 -52 46 -20Q30 -34 14 -26Q-4 -14 4 10"
            "Q16 40 72 28V72H-72Z")
    foam = ("M-43 -20Q-28 -56 6 -56Q46 -56 52 -16Q46 -24 41 -23Q44 -12 36 -4Q36 -16 28 -19"
            "Q30 -10 21 -5Q22 -18 12 -24Q10 -34 0 -31Q-2 -40 -14 -33Q-20 -38 -27 -26"
            "Q-34 -29 -43 -20Z")
    flow = "M-10 -22Q-22 22 24 44M-26 -14Q-34 26 -2 52M-41 4Q-46 32 -28 52"
    return [
        Metal(around(area("M-13 -70Q-14 -90 12 -94Q0 -82 18 -70Z"), 16), 7, GOLD),
        *roundel(68, GOLD, "#ffd070", "#f07830"),
        sunburst(field, 18, "#ffffff", 0.22),
        Inlay(within(field, area(wave)), "#2f8fe8", "#0a2470", 12, "#081a48", 0.8),
        Paint(within(field, wire(flow, 4)), "#a8dcff", 0.85),
        Inlay(area(foam), "#ffffff", "#c8e2f4", 5, "#0a2470", 1.1),
        *sea(field, swell(46, 28), "#1c54b4", "#081c54", POLISHED),
        Metal(wire(circle(0, 0, 71), 7), 3.5, GOLD),
    ]


def constellation() -> list[Plate]:
    """A breast star: eight sheaves of rays, set with brilliants about the night sky."""
    def rays(length: float, turn: float) -> str:
        ray = polygon((0, 0), (7.4, 9 - length), (0, -length), (-7.4, 9 - length))
        return around(area(ray), 8, turn)

    lesser = [polar(40, 72 * index - 54) for index in range(5)]
    return [
        Metal(rays(80, 22.5), 7, POLISHED),
        Metal(rays(84, 15) + rays(84, -15), 7, GOLD),
        Metal(rays(91, 7.5) + rays(91, -7.5), 7, GOLD),
        Metal(rays(96, 0), 7, GOLD),
        Metal(area(circle(0, 0, 70)), 3, GOLD),
        Inlay(around(area(circle(0, -62.5, 4.2)), 32), "#ffffff", "#c0dcf8", 4, GOLD[1], 1),
        Enamel(area(circle(0, 0, 55)), "#2440b8", "#050a38"),
        sunburst(circle(0, 0, 55), 25, "#8ab4ff", 0.14),
        Paint(wire(circle(0, 0, 40), 1.6), GOLD[3], 0.7),
        Metal("".join(five_point_star(x, y, 12.5) for x, y in lesser), 9, POLISHED),
        Metal(five_point_star(0, 0, 47), 30, GOLD),
    ]


def sunrise() -> list[Plate]:
    """A ray for each day of the week."""
    bowl = "M-80 22H80A84 84 0 0 1 -80 22Z"
    field = circle(0, 0, 70)
    rays = placed(area("M0 -10L-11.5 -50L0 -100L11.5 -50Z"),
                  *(f"translate(0 8) rotate({angle}) scale({1 - abs(angle) / 1500:.3f})"
                    for angle in range(-81, 82, 27)))
    return [
        *roundel(72, GOLD, "#2c4cb8", "#182468"),
        Metal(rays, 13, GOLD),
        Inlay(area(circle(0, 10, 37)), "#ffe880", "#ff7a18", 22, GOLD[1]),
        *sea(field, swell(22, 28), "#2f8fe8", "#0a2470", GOLD),
        Paint(wire("M-24 41H24M-15 51H15M-7 60H7", 4.4), "#ffe48a"),
        Metal(within(bowl, wire(circle(0, 0, 75), 9)), 4, GOLD),
    ]
