"""Limpet: peering from under its shell, on a rock that the surf cannot wash it off."""

from emblems.metalwork import Enamel, Inlay, Metal, Paint, Plate, area, paired, placed, wire, within
from shapes import Point, Shape, circle, line, polar

TRIANGLE = ("M-7 -95Q0 -101 7 -95Q76 -30 97 66Q98 76 89 79"
            "Q0 104 -89 79Q-98 76 -97 66Q-76 -30 -7 -95Z")
ROCK = "M-60 76L-58 40L-50 14L-24 2L28 6L52 26L58 48L64 76Q0 90 -60 76Z"
FACETS = "M-50 14L-28 42L-38 78L-60 76L-58 40ZM-8 50L18 47L8 68L-14 80Z"
CRACKS = "M-48 20L-28 42L-36 66M-28 42L-8 50L-14 72M-8 50L18 47L30 60L26 72M18 47L44 34"
BREAKER = ("M0 76Q14 68 28 73Q52 74 60 62Q64 52 56 48Q50 47 47 52C40 36 56 24 70 30"
           "C86 37 90 56 89 72Q44 87 0 86Z")
CREST = ("M47 53C38 36 56 22 71 29Q82 34 86 48Q80 47 78 42Q74 46 70 40Q65 45 61 40Q58 46 53 43"
         "Q53 50 47 53Z")
FOOT = "M-58 4Q-66 14 -56 21Q-44 22 -36 28Q-22 26 -10 33Q4 29 16 33Q28 27 40 28Q58 24 56 8Z"
STALKS = "M-50 12Q-72 12 -75 -10M-48 10Q-62 -4 -58 -26"
GULLS = "M-9 -62q5 -5 9 0q4 -5 9 0"
EYES = ((-75, -14), (-57, -30))
PERCH = "translate(2 -3) rotate(6)"
APEX = (-6, -48)
RIBS = 13


def _rim(rib: float) -> Point:
    """A point on the near edge of the shell, counting ribs from the right."""
    x, y = polar(1, 4 + 172 * rib / RIBS)
    return 56 * x, 2 + 17 * y


def _rib(rib: int) -> Shape:
    """A ridge that swells from the apex and ends in a lobe."""
    (x, y), (u, v), (p, q) = _rim(rib), _rim(rib + 1), _rim(rib + 0.5)
    reach = 1.1 if rib % 2 else 1.05
    return line(APEX) + (f"Q{x * 0.5 - 3} {y - 46} {x} {y}"
                         f"Q{p * reach} {q + 7 + 5 * (rib % 2)} {u} {v}"
                         f"Q{u * 0.5 - 3} {v - 46} {APEX[0]} {APEX[1]}Z")


def _shell() -> list[Plate]:
    shell = "".join(_rib(rib) for rib in range(RIBS))
    growth = "M-56 -10Q0 26 58 -12M-44 -27Q-4 2 42 -28"
    return [
        Inlay(area(shell, PERCH), "#c8387c", "#500c38", 16, rim=1.8),
        Inlay(area("".join(_rib(rib) for rib in range(1, RIBS, 2)), PERCH), "#ff98c0", "#b02c70", 4,
              "#5c0c3c", 0.3),
        Paint(placed(within(shell, wire(growth, 4.5)), PERCH), "#fff0e0", 0.55),
        # The apex is worn pale.
        *(Paint(placed(within(shell, area(circle(*APEX, radius))), PERCH), "#fff4e8", 0.3)
          for radius in (9, 14, 19)),
    ]


def limpet() -> list[Plate]:
    barnacles = ((-42, 36, 3.8), (-36, 53, 2.8), (36, 50, 3.6), (4, 60, 3.2))
    return [
        Metal(area(TRIANGLE), 3),
        Enamel(area(TRIANGLE, "translate(0 1) scale(0.93)"), "#a82068", "#540c38"),
        Metal(area(TRIANGLE, "translate(0 2.5) scale(0.85)"), 1.6),
        Inlay(area(TRIANGLE, "translate(0 3) scale(0.81)"), "#fff0c0", "#f0b870", 3, rim=0.6),
        Paint(wire(GULLS, 1.6), "#540c38"),
        Inlay(area(ROCK), "#7c8898", "#2c3444", 6),
        Paint(area(FACETS), "#ffffff", 0.14),
        Paint(wire(CRACKS, 1.4), "#1c222c", 0.8),
        Inlay(area("".join(circle(*spot) for spot in barnacles)), "#f4ecd8", "#b0a488", 3, rim=0.7),
        Paint(area("".join(circle(x, y, 0.4 * size) for x, y, size in barnacles))),
        Inlay(paired(area(BREAKER)), "#48d0e8", "#126ca8", 7),
        Paint(paired(wire("M72 52Q74 72 50 77M81 55Q82 64 79 70", 1.4)), "#eaf8fa", 0.8),
        Inlay(paired(area(CREST)), "#ffffff", "#c4e0ee", 4, rim=0.8),
        Inlay(area(FOOT, PERCH) + wire(STALKS, 6.5), "#ffc060", "#e8781c", 5),
        *_shell(),
        Inlay(area("".join(circle(x, y, 8) for x, y in EYES)), "#ffffff", "#d8d8e0", 5),
        Paint(area("".join(circle(x - 2, y + 1, 3.6) for x, y in EYES))),
    ]
