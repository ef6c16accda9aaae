"""The two fleets' crests, which differ in outline as well as in colour."""

from shapes import BOTH_SIDES, Shape, circle, polar, polygon, star

from .metalwork import SILVER_TONES, Enamel, Metal, Plate, area, wire, within

SHIELD = "M0 -96Q36 -76 80 -80V-6Q80 62 0 97Q-80 62 -80 -6V-80Q-36 -76 0 -96Z"
ANCHOR_ARM = "M-1 51Q28 50 40 30L30 28L55 7L60 40L51 35Q40 62 12 66L0 77L-1 76Z"
TRIDENT_HALF = ("M0 -70L12 -44L5 -46V-2Q24 -2 26 -16V-32L19 -30L33 -56L43 -29L36 -32V-14"
                "Q35 10 5 11V18H11V25H5V58L0 70Z")


def _swell(y: float, reach: float) -> Shape:
    """A line of four wave crests."""
    step = reach / 2
    return f"M{-reach} {y}" + f"q{step / 2} 11 {step} 0" * 4


def blue_crest() -> list[Plate]:
    """An anchor over the swell, in a rope roundel."""
    rope = "".join(wire("M-4.2 -92.5L4.2 -87.5", 6.6, f"rotate({angle})")
                   for angle in range(0, 360, 6))
    bearings = "".join(wire("M0 -78V-72", 1.4, f"rotate({angle})") for angle in range(0, 360, 10))
    field = circle(0, 0, 66)
    anchor = (wire(circle(0, -62, 11), 7) + wire("M0 -48V56", 12) + wire("M-29 -35H29", 10)
              + "".join(area(ANCHOR_ARM, f"scale({side} 1)") for side in BOTH_SIDES))
    return [
        Enamel(area(circle(0, 0, 92)), "#4a2f10", "#2a1908"),
        Metal(rope, 3.3),
        Metal(area(circle(0, 0, 86)), 2),
        Enamel(area(circle(0, 0, 82)), "#1c4a80", "#0b1f33"),
        Metal(bearings + area(circle(0, 0, 69)), 1.6),
        Enamel(area(field), "#5ab0ff", "#1a58b4"),
        Enamel(within(field, area(_swell(24, 68) + "V70H-68Z")), "#2f7fd6", "#123f86"),
        Metal(within(field, "".join(wire(_swell(y, 68), 2.2) for y in (24, 38, 52))), 1.1,
              SILVER_TONES),
        Metal(anchor, 7),
        Metal("".join(area(star(5, 13, 5.4, -90), f"translate({side * 37} -6)")
                      for side in BOTH_SIDES), 8, SILVER_TONES),
    ]


def red_crest() -> list[Plate]:
    """A trident on the fleet's lozenge, in a shield."""
    rivets = "".join(area(circle(side * x, y, 2.1)) for side in BOTH_SIDES for x, y in (
        (0, -85), (24, -75.5), (48, -71.5), (71, -71), (71.5, -46), (71.5, -21), (71, 4),
        (65, 29), (51, 51), (29, 71), (0, 87)))
    lozenge = polygon(polar(60, 0), polar(72, 90), polar(60, 180), polar(72, 270))
    return [
        Metal(area(SHIELD), 2.4),
        Enamel(area(SHIELD, "scale(0.945)"), "#6e1c18", "#2c0a0a"),
        Metal(rivets + area(SHIELD, "scale(0.84)"), 2),
        Enamel(area(SHIELD, "scale(0.8)"), "#ff7a62", "#c42a22"),
        Enamel(area(lozenge), "#b3241d", "#5e0f0f"),
        Metal(wire(lozenge, 2.6), 1.3, SILVER_TONES),
        Metal("".join(area(TRIDENT_HALF, f"scale({side * 1.12} 1)") for side in BOTH_SIDES)
              + wire("M0 -60V60", 2), 6),
    ]
