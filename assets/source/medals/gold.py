"""The castings of the medals that few will win."""

from emblems.crests import TRIDENT_HALF
from emblems.metalwork import (Enamel, Inlay, Metal, Paint, Plate, area, paired, placed, wire,
                               within)
from ships.shapes import box, circle, line, polar, polygon, rounded, star

from .alloys import GOLD, POLISHED
from .blanks import SHIELD, around, beads, boss, glory, lobed, mullet, sea, struck, swell, wreath

FEATHER = "M0 -5Q50 -17 100 -6Q56 17 0 7Z"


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
    feathers = [Metal(paired(area(FEATHER, f"translate(8 6) rotate({angle}) scale({size})")), 7, GOLD)
                for angle, size in ((14, 0.56), (-3, 0.72), (-20, 0.86), (-37, 0.98), (-53, 1.06))]
    plume = "M3 20Q8 48 34 50Q44 50 48 42Q48 66 26 64Q0 60 -3 24Z"
    body = ("M0 40Q-18 16 -13 -6Q-9 -18 -9 -32Q-16 -40 -25 -40Q-18 -46 -13 -46Q-20 -52 -22 -60"
            "Q-10 -56 -3 -54Q10 -56 14 -47Q24 -46 26 -36Q18 -40 10 -35Q7 -24 13 -8Q18 16 0 40Z")
    return [
        Metal(area(circle(0, 0, 82)), 3.5, GOLD),
        beads(75, 52, 2.8, GOLD),
        Enamel(area(circle(0, 0, 68)), "#c4221c", "#480810"),
        glory(circle(0, 0, 68), 18, "#ff8a2c", 0.2),
        Inlay(paired(area(plume)), "#ffc040", "#f0581c", 5, "#5a1408", 0.8),
        Inlay(area("M0 20Q22 60 0 92Q-22 60 0 20Z"), "#ffe070", "#f0681c", 7, "#5a1408", 0.8),
        *feathers,
        Inlay(area(body), GOLD[4], GOLD[2], 9, GOLD[0], 0.9),
        Paint(area(circle(5, -46, 2.4)), "#5a1408"),
    ]


def kraken() -> list[Plate]:
    """The tentacle passes behind the trident, and then in front of it."""
    arm = ("M-44 40Q-66 4 -34 -8Q-14 -14 8 -6Q36 2 42 -14Q44 -24 34 -24Q52 -34 56 -14Q56 20 8 14"
           "Q-26 8 -30 18Q-30 30 0 30Q40 30 36 52L4 74Q-4 70 -10 64Q14 56 12 53Q-30 58 -44 40Z")
    front = "M-44 40L-30 18Q-30 30 0 30Q40 30 36 52L4 74Q-4 70 -10 64Q14 56 12 53Q-30 58 -44 40Z"
    suckers = "".join(circle(*spot) for spot in (
        (14, 43, 4.6), (-1, 44, 4.6), (-16, 42, 4.4), (-30, 35, 4.2), (-40, 22, 4), (-38, 7, 3.8),
        (-25, 1, 3.6), (20, 7, 3.2), (33, 5, 2.8), (44, -2, 2.4)))
    trident = placed(paired(area(TRIDENT_HALF)) + wire("M0 -60V80", 3), "translate(0 -22)")
    tentacle = Inlay(area(arm), "#e07ae0", "#6a1c8c", 10, "#1c0828")
    return [
        *struck(SHIELD, GOLD, "#0f7a80", "#031c28", 0.84),
        tentacle,
        Metal(trident + wire("M0 0V40", 10), 6, GOLD),
        Inlay(within(box(0, 55, 60, 66), area(front)), "#c860d0", "#6a1c8c", 10, "#1c0828", 0),
        Inlay(area(suckers), "#fff0f4", "#f0a8cc", 3, "#4a1060", 0.6),
    ]


def broom() -> list[Plate]:
    """A star for each commander swept from the sea."""
    place = "rotate(36)"
    head = "M-9 -2H9Q26 10 31 58Q0 68 -31 58Q-26 10 -9 -2Z"
    straws = "".join(line((x * 0.62, 26), (x, 61 - abs(x) * 0.15)) for x in range(-24, 25, 8))
    stars = "".join(mullet(*spot) for spot in (
        (-38, -12, 11), (-24, -34, 11), (-1, -46, 10), (42, -6, 11), (32, 22, 11)))
    return [
        Enamel(area(circle(0, 0, 74)), "#2a6cd0", "#0a1c54"),
        glory(circle(0, 0, 74), 20),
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
            "Q30 -10 21 -5Q22 -18 12 -24Q10 -34 0 -31Q-2 -40 -14 -33Q-20 -38 -27 -26Q-34 -29 -43 -20Z")
    flow = "M-10 -22Q-22 22 24 44M-26 -14Q-34 26 -2 52M-41 4Q-46 32 -28 52"
    return [
        Metal(around(area("M-13 -70Q-14 -90 12 -94Q0 -82 18 -70Z"), 16), 7, GOLD),
        *boss(68, GOLD, "#fff2c4", "#f4a850"),
        Enamel(area(circle(38, 14, 13)), "#ffffff", "#fffbe0"),
        Inlay(within(field, area(wave)), "#2f8fe8", "#0a2470", 12, "#081a48", 0.8),
        Paint(within(field, wire(flow, 4)), "#a8dcff", 0.85),
        Inlay(area(foam), "#ffffff", "#c8e2f4", 5, "#0a2470", 1.1),
        *sea(field, swell(46, 28), "#1c54b4", "#081c54", POLISHED),
        Metal(wire(circle(0, 0, 71), 7), 3.5, GOLD),
    ]


def constellation() -> list[Plate]:
    """A breast star: eight sheaves of rays, set with brilliants about the night sky."""
    def rays(length: float, turn: float) -> str:
        return around(area(polygon((0, -30), (7.5, 13 - length), (0, -length), (-7.5, 13 - length))),
                      8, turn)

    spots = ((-29, -15, 10), (-4, -34, 8), (28, -21, 10), (27, 22, 8.5), (-22, 26, 9))
    return [
        Metal(rays(79, 22.5), 7, POLISHED),
        Metal(rays(86, 11.25) + rays(86, -11.25), 7, GOLD),
        Metal(rays(97, 0), 7, GOLD),
        *boss(58, GOLD, "#2444b4", "#0a1450"),
        *(Inlay(around(area(circle(0, -58, 4)), 12, turn), light, dark, 4, GOLD[1], 1)
          for turn, light, dark in ((0, "#ffffff", "#c0dcf8"), (15, "#ffffff", "#c0dcf8"))),
        Metal(area(circle(0, 0, 52)), 2, GOLD),
        Enamel(area(circle(0, 0, 49)), "#2440b8", "#050a38"),
        glory(circle(0, 0, 49), 24, "#8ab4ff", 0.14),
        Metal("".join(mullet(*polar(35, 72 * index - 54), spot[2]) for index, spot in enumerate(spots)),
              8, POLISHED),
        Metal(mullet(0, 0, 38), 30, GOLD),
    ]


def sunrise() -> list[Plate]:
    """A ray for each day of the week."""
    bowl = "M-80 22H80A84 84 0 0 1 -80 22Z"
    field = circle(0, 0, 70)
    rays = placed(area("M-11 -34L-13 -52L0 -100L13 -52L11 -34Z"),
                  *(f"translate(0 {8}) rotate({angle}) scale({1 - abs(angle) / 1500:.3f})"
                    for angle in range(-81, 82, 27)))
    return [
        *boss(72, GOLD, "#3a58c0", "#f07850"),
        Metal(rays, 13, GOLD),
        Inlay(area(circle(0, 12, 35)), "#fff4b0", "#ff9420", 22, GOLD[1]),
        *sea(field, swell(22, 28), "#2f8fe8", "#0a2470", GOLD),
        Paint(wire("M-24 41H24M-15 51H15M-7 60H7", 4.4), "#ffe48a"),
        Metal(within(bowl, wire(circle(0, 0, 75), 9)), 4, GOLD),
    ]
