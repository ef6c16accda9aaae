"""The castings of the medals that come early."""

from emblems.crests import ANCHOR_ARM
from emblems.metalwork import (GUNMETAL_TONES, Enamel, Inlay, Metal, Paint, Plate, area, paired,
                               placed, wire, within)
from shapes import box, circle, regular_polygon, rounded

from .alloys import BRONZE, BURNISHED
from .blanks import around, beads, lobed, rope, roundel, sea, struck, sunburst, swell

SWALLOW = ("M46 -6L35 -10Q28 -19 18 -12Q16 -36 -22 -50Q-8 -30 -8 -8Q-14 -4 -20 -3L-54 -10L-30 3"
           "L-50 18L-16 8Q-6 11 0 11Q-4 26 -16 40Q16 30 22 7Q31 4 36 -3Z")


def anchor() -> list[Plate]:
    device = (wire(circle(0, -62, 11), 8) + wire("M0 -48V56", 14) + wire("M-29 -33H29", 12)
              + paired(area(ANCHOR_ARM) + wire(ANCHOR_ARM, 3)))
    return [*rope(81, BRONZE), *roundel(68, BRONZE, "#2f7fd6", "#0c2a5e"),
            sunburst(circle(0, 0, 68), 20),
            Metal(placed(device, "translate(0 -1) scale(0.86)"), 7, BURNISHED)]


def torpedo() -> list[Plate]:
    place = "rotate(-32) scale(0.98)"
    bubbles = circle(-4, 44, 7) + circle(16, 38, 5) + circle(32, 28, 3.5)
    wake = "M-46 -8L-14 -28M-36 -30L4 -54"
    return [
        *struck(regular_polygon(6, 92), BRONZE, "#17a0ae", "#042c40"),
        Paint(wire(wake, 4) + wire(bubbles, 3), "#d4f6fa", 0.85),
        Metal(area("M-48 -8L-68 -28H-84V28H-68L-48 8Z", place), 4, BURNISHED),
        Metal(area(rounded(-91, 0, 7, 34, 3.5), place), 3, BURNISHED),
        Inlay(area("M-90 -4Q-60 -18 -36 -18H66C104 -18 104 18 66 18H-36Q-60 18 -90 4Z", place),
              "#ffffff", "#8294a8", 18, GUNMETAL_TONES[0], 0.7),
        Paint(wire("M-26 11H46", 8, place), GUNMETAL_TONES[1], 0.25),
        Paint(wire("M10 -17V17", 1.4, place), GUNMETAL_TONES[2]),
        Inlay(area("M54 -18H66C104 -18 104 18 66 18H54Z", place), "#ff7058", "#a01812", 14,
              rim=0.4),
        Metal(area(box(-34, 0, 6, 38) + box(52, 0, 7, 38), place), 3, BURNISHED),
    ]


def swallows() -> list[Plate]:
    plates = struck(lobed(4, 66, 47), BRONZE, "#4aa4ec", "#17489c", 0.83)
    for place in ("translate(-16 -27) rotate(-22) scale(0.9)",
                  "translate(19 27) rotate(-22) scale(0.9)"):
        plates += [Inlay(area(SWALLOW, place), "#ffffff", "#c4d4e4", 5, "#10244a"),
                   Paint(area(circle(29, -8, 2.2), place))]
    return plates


def headphones() -> list[Plate]:
    trace = "M-24 20H-17L-10 2L-2 42L6 -8L14 30L18 20H24"
    return [
        *struck(regular_polygon(8, 94, 22.5), BRONZE, "#157a48", "#031e12", 0.82),
        Paint(wire(circle(0, 16, 28) + circle(0, 16, 48), 2), "#6cf0a0", 0.22),
        Paint(wire(trace, 11), "#38d47a", 0.35),
        Paint(wire(trace, 5), "#c4ffd8"),
        Metal(wire("M-50 14V-4A50 50 0 0 1 50 -4V14", 9), 4.5, BURNISHED),
        Metal(wire("M-31 -42A49 49 0 0 1 31 -42", 16), 8, BURNISHED),
        Metal(paired(area(rounded(47, 20, 28, 42, 13))), 10, BURNISHED),
        Inlay(paired(area(rounded(33, 20, 13, 56, 6.5))), "#fff4dc", "#c0a478", 6),
    ]


def little_fish() -> list[Plate]:
    body = "M56 6Q40 -28 6 -26Q-20 -24 -36 4Q-20 34 6 36Q40 36 56 6Z"
    fins = ("M-28 4Q-42 -20 -64 -22Q-52 4 -64 30Q-42 28 -28 4Z"
            "M24 -20Q10 -48 -20 -42Q-12 -30 -16 -14ZM14 32Q4 52 -14 50Q-8 40 -10 26Z")
    return [
        *struck(lobed(12, 82, 26), BRONZE, "#1c9cb4", "#06304e", 0.83),
        Paint(wire(circle(44, -30, 5.5) + circle(31, -48, 4), 2.6), "#d4f6fa"),
        Inlay(area(fins), "#ffd05a", "#e8701c", 5),
        Paint(wire("M-40 0L-53 -12M-40 5H-52M-40 10L-53 21M6 -28L-6 -37", 1.8), "#a84810"),
        Inlay(area(body), "#ffb03c", "#e2481a", 18),
        Paint(within(body, wire("M20 -28Q6 4 20 38M-10 -24Q-20 4 -10 36", 8)), "#fff6e4", 0.92),
        Inlay(area(circle(36, -1, 6.5)), "#ffffff", "#dfe8ee", 3, rim=0.8),
        Paint(area(circle(37, -1, 3.6)) + wire("M54 9Q48 15 42 13", 1.8)),
    ]


def freighter() -> list[Plate]:
    field = rounded(0, 0, 146, 130, 22)
    masts = "M-44 10V-30M-44 4L-26 -18M42 10V-34M42 4L25 -18"
    return [
        Metal(area(rounded(0, 0, 176, 160, 36)), 4, BRONZE),
        Metal(area(rounded(0, 0, 157, 141, 27)), 2.4, BRONZE),
        Enamel(area(field), "#bfe6fa", "#5aa4dc"),
        Inlay(area(circle(-6, -47, 7) + circle(-18, -51, 9) + circle(-32, -52, 7)),
              "#ffffff", "#c4d0dc", 6, "#4a7098", 0.6),
        Paint(wire(masts, 4.4), "#3a2014"),
        Inlay(area("M-8 -12L-10 -37H8L10 -12Z"), "#f0503c", "#a02018", 6),
        Paint(area("M-10.6 -38H8.6L9 -31H-10Z")),
        Inlay(area("M-22 12V-8H-16V-18H19V-8H22V12Z"), "#ffffff", "#c4d0dc", 3),
        Paint(area("".join(box(x, -1, 5, 5) for x in (-13, -4, 5, 14))), "#1c2836"),
        Inlay(area("M-66 0H-48L-45 8H38L43 -3L68 -6L54 40H-54Q-66 24 -66 0Z"),
              "#46566a", "#10161e", 5),
        Paint(area("M-61 25H58.5L54 40H-54Z"), "#c43a2a"),
        *sea(field, swell(30, 28), "#2f8fd6", "#0f3474", BURNISHED),
        Paint(within(field, wire(swell(47, 28, 14), 2.6)), "#bfe2ff", 0.7),
    ]


def hourglass() -> list[Plate]:
    glass = "M-26 -46H26Q30 -16 5 0Q30 16 26 46H-26Q-30 16 -5 0Q-30 -16 -26 -46Z"
    sand = "M-30 -24H30L1.6 2V22L30 38V48H-30V38L-1.6 22V2Z"
    return [
        Metal(around(area("M-15 -74L0 -94L15 -74Z"), 12), 10, BRONZE),
        Metal(area(circle(0, 0, 80)), 3, BRONZE),
        beads(74, 48, 2.6, BURNISHED),
        Enamel(area(circle(0, 0, 68)), "#7a44b0", "#22104a"),
        sunburst(circle(0, 0, 68), 12),
        Inlay(area(glass), "#e4f6ff", "#7fb0d8", 9, GUNMETAL_TONES[1], 0.8),
        Enamel(within(glass, area(sand)), "#ffd45a", "#f08c1c"),
        Metal(paired(wire("M35 -46V46", 6)), 3, BURNISHED),
        Metal(area(rounded(0, -49, 86, 12, 5) + rounded(0, 49, 86, 12, 5)), 5, BURNISHED),
    ]
