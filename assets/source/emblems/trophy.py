"""The champion's cup: silver mounted in brass, with dolphins for handles, on a mahogany plinth."""

from dataclasses import replace

import numpy as np

from images import Pixels, ramp
from shapes import circle, star

from .crests import ANCHOR_ARM
from .laurel import laurel
from .metalwork import Enamel, Metal, Plate, area, cast, mounted, paired, placed, wire
from .polish import Assembly, burnished, varnished
from .turning import SIDE, SIZE, Relief, bead, modelled, turned

# Richer than the emblems' brass, which looks dull beside so much silver.
GILT = ("#301804", "#86500e", "#d29a2c", "#f4c850", "#fdeca4", "#fffdf0")
STERLING = ("#0e1620", "#44566a", "#93a4b5", "#cfdae3", "#f2f7fa", "#ffffff")
# The right-hand dolphin, with its beak on the rim and its flukes on the belly of the bowl.
DOLPHIN = ("M45 -75.5Q44.5 -78 48 -79L53.5 -80.5C55 -87 63 -90 72 -86.5C85 -81 91 -67 87.5 -52"
           "C84 -36 68 -23 48 -17.5L47 -21.5C60 -28 70 -39 71.5 -52C72.5 -62 68 -70 60 -72.5"
           "Q53 -74 47.5 -73.6Q45.5 -73.6 45 -75.5Z")
DORSAL_FIN = "M84 -72Q94 -65 94.5 -48Q91 -54 85 -51Z"
FLIPPER = "M70.5 -74Q74 -69 69 -62.5Q65 -57 58 -55.5Q63 -62 63.5 -69Q65 -75 70.5 -74Z"
FLUKES = ("M53 -22C50 -28 45 -33 35.5 -35Q38 -29 38 -25Q38.5 -20 41.5 -18Q39 -14 39.5 -10"
          "Q39.5 -6 38 -2C47 -6 52 -12 53 -22Z")
FLUKE_RAYS = "M48 -21Q44 -25 41 -30M48 -18Q45 -14 42.5 -8"
MOUTH_AND_FLANK = "M46.5 -76Q54 -77.4 60 -76M73 -74C81 -62 80 -42 58 -25"
EYE = 62.5, -80


def _rope(strands: int) -> Relief:
    def relief(angle: Pixels, share: Pixels) -> Pixels:
        return np.asarray(0.9 * np.abs(np.sin(strands / 2 * angle + 4 * np.pi * share)) - 0.5)

    return relief


def _gadroons(count: int, height: float) -> Relief:
    """Lobes that are rounded off at the top, and die away at the bottom."""
    def relief(angle: Pixels, share: Pixels) -> Pixels:
        across = (angle * count / np.pi + 1) % 2 - 1
        cap = np.minimum(share / 0.22 - 1, 0)
        lobe = np.maximum(1 - across ** 2 - cap ** 2, 0) ** 0.7
        return np.asarray(height * lobe * (1 - 0.7 * share))

    return relief


def _plinth(cup: Assembly) -> None:
    cup.add(varnished(turned([(38, 77), (44, 78), (47.5, 80), (48, 83), (48, 86.5)])))
    cup.add(burnished(turned(bead(41.2, 76.6, 1.3)), GILT), 0.7)
    cup.add(varnished(turned([(40, 52), (40, 75.4)])), 0.2)
    cup.add(varnished(turned(bead(40.5, 52, 2.6))))
    cup.add(varnished(turned([(1, 49.4), (40.5, 49.4)])), 0.1)

    def border(angle: Pixels, share: Pixels) -> Pixels:
        inset = np.minimum((np.radians(40) - np.abs(angle)) * 40, (0.5 - np.abs(share - 0.5)) * 14)
        screws = np.hypot((np.abs(angle) - np.radians(33.5)) * 40, (share - 0.5) * 14)
        return np.asarray(0.6 * ramp(inset, -0.4, 0.8) - 0.35 * ramp(inset, 1.3, 2)
                          + 0.7 * ramp(screws, 1.6, 0))

    cup.add(burnished(turned([(40.4, 58), (40.4, 72)], border, 40), GILT, 0.6), 0.7)


def _stem(cup: Assembly) -> None:
    cup.add(burnished(turned(bead(28, 46.5, 2.3), _rope(44)), GILT))
    cup.add(burnished(turned([(7, 16), (5.6, 23), (7.5, 31), (15, 37), (24, 40.5), (27.5, 45)]),
                      STERLING), 0.6)
    cup.add(burnished(turned(bead(6.4, 20.5, 1.4)), GILT), 0.7)
    cup.add(burnished(turned([(5, 8), (9.5, 10), (11, 13.5), (9.5, 17), (6, 19)],
                             _gadroons(12, 1.3)), GILT))
    cup.add(burnished(turned([(12, 0), (7.5, 4), (6, 8)]), STERLING), 0.5)


def _bowl(cup: Assembly) -> None:
    inside = turned([(49, -83), (45, -77), (42.5, -68), (42, -60)])
    cup.add(burnished(inside, GILT) * (0.86, 0.72, 0.42, 1))
    cup.add(burnished(turned([(49, -83), (45, -77), (42.5, -66), (42.5, -50), (41.5, -36),
                              (38, -23)], sweep=92), STERLING, 0.92), 0.1)
    cup.add(burnished(turned([(39, -25), (34.5, -15), (25, -5.5), (10, 1)], _gadroons(20, 2.8), 90),
                      GILT), 2)
    cup.add(burnished(turned(bead(39, -26, 1.3), sweep=91), GILT), 0.7)
    cup.add(burnished(turned(bead(44.4, -75, 0.8), sweep=90), GILT), 0.5)
    cup.add(burnished(turned(bead(49.5, -83.5, 2.4), _rope(64)), GILT), 1.2)


def _dolphins(cup: Assembly) -> None:
    for shape, chasing in ((DORSAL_FIN, ""), (FLUKES, FLUKE_RAYS), (DOLPHIN, MOUTH_AND_FLANK),
                           (FLIPPER, "")):
        figure = modelled(paired(area(shape)), paired(wire(chasing, 0.7)) if chasing else "")
        cup.add(burnished(figure, GILT, 0.95), 0.6)
    cup.add(burnished(modelled(paired(area(circle(*EYE, 1.3)))),
                      ("#04101c", "#0b1f33", "#123f86", "#ffffff")), 0.2)


def _device() -> list[Plate]:
    """An anchor on enamel, inside the victory wreath."""
    anchor = (wire(circle(0, -62, 11), 8) + wire("M0 -48V56", 13) + wire("M-29 -35H29", 11)
              + paired(area(ANCHOR_ARM)))
    plates: list[Metal | Enamel] = [
        Metal(area(circle(0, 0, 64)), 1, GILT),
        Enamel(area(circle(0, 0, 57)), "#2f7fd6", "#081c40"),
        Metal(placed(anchor, "scale(0.62)"), 2, GILT),
        *(replace(leaf, tones=GILT) for leaf in laurel()[:-1] if isinstance(leaf, Metal)),
        Metal(area(star(5, 17, 7, -90), "translate(0 -80)"), 3, GILT),
    ]
    return [replace(plate, svg=placed(plate.svg, "translate(0 -43.5) scale(0.245 0.235)"))
            for plate in plates]


def trophy() -> Pixels:
    cup = Assembly()
    for fit in (_plinth, _stem, _dolphins, _bowl):
        fit(cup)
    cup.add(np.kron(cast(_device(), SIZE), np.ones((SIDE // SIZE, SIDE // SIZE, 1))), 0.7)
    return mounted(cup.picture(), 1, 3)
