"""The title mark: the name in riveted steel, under a battleship steaming out of a compass."""

import numpy as np

from images import Pixels, mix, noise, ramp, rgb
from shapes import Shape, box, circle, polar, polygon, rounded, star

from .lettering import typeset
from .metalwork import (GUNMETAL_TONES, SILVER_TONES, Enamel, Inlay, Metal, Paint, Plate, area,
                        cast, mounted, paired, placed, wire, within)

WIDTH = 1100
EXTENT = (572, 208)
STEEL_TONES = ("#141c26", "#50647a", "#c0ccd6", "#e8eef0", "#f6f8f4", "#ffffff")
LETTERS_TOP = 6
BOARD = "M-252 -2H252L266 12V72L252 86H-252L-266 72V12Z"
TURRET = "M66 2V-26L72 -30H84V-34H96V-30L119 -28L135 -8V2Z"
COMPASS = "translate(0 -16)"


def _both(half: Shape) -> str:
    """A symmetrical shape, from a right half that overlaps the middle to leave no seam."""
    return paired(area(half))


def _compass() -> list[Plate]:
    ticks = "".join(wire(f"M0 -72V{-68 + 2 * (angle % 15 == 0)}", 0.8, f"rotate({angle})")
                    for angle in range(-90, 91, 5))
    points = "".join(area(polygon((-9, -70), (0, -reach), (9, -70)), f"rotate({angle})")
                     for angle, reach in ((-45, 103), (45, 103), (-22.5, 86), (22.5, 86),
                                          (-67.5, 92), (67.5, 92)))
    clouds = (rounded(-44, -22, 30, 2.4, 1.2) + rounded(-36, -27, 18, 2, 1)
              + rounded(42, -34, 22, 2.2, 1.1) + rounded(48, -16, 26, 2.4, 1.2))
    return [
        Metal(placed(points, COMPASS), 8),
        Metal(area(circle(0, 0, 77), COMPASS), 1.5),
        Enamel(area(circle(0, 0, 73.5), COMPASS), "#1c4060", "#0b1f33"),
        Paint(placed(ticks, COMPASS), "#e8cf8a"),
        Metal(area(circle(0, 0, 65), COMPASS), 1.2),
        Inlay(area(circle(0, 0, 62), COMPASS), "#ffe090", "#dc6c1c", 2, rim=0.5),
        Paint(area(clouds, COMPASS), "#ffe9b0", 0.6),
    ]


def _wing_turrets() -> list[Plate]:
    guns = [f"translate({x} {y}) rotate({angle})"
            for x, y, angle in ((108, -21, -24), (112, -17, -15), (116, -12, -6))]
    barrel = "M0 -5H38L42 -3.8L108 -2.5L114 -3V3L108 2.5L42 3.8L38 5H0Z"
    rivets = "".join(circle(x, -8.5, 0.9) for x in range(78, 130, 7))
    return [
        *(Inlay(paired(area(barrel, gun)), "#c8d4de", "#2a3846", 5, rim=0.7) for gun in guns),
        Metal(paired(placed(area(box(34, 0, 3, 10, 0.6)), *guns)), 1.5),
        Paint(paired(wire(TURRET, 1.4))),
        Metal(paired(area(TURRET)), 2, GUNMETAL_TONES),
        Metal(paired(area(rivets)), 1, SILVER_TONES),
        Paint(paired(area(rounded(110, -22, 12, 2.6, 1.3)) + wire("M99 -28V-13M70 -12H130", 0.5))),
    ]


def _turret(y: float, scale: float) -> list[Plate]:
    """A triple turret, looking straight down its barrels."""
    place = f"translate(0 {y}) scale({scale})"
    mouths = ["".join(circle(x, -2.5, radius) for x in (-11, 0, 11)) for radius in (4.2, 2.3)]
    return [Inlay(area("M-25 8L-21 -7H-27V-4H27V-7H21L25 8ZM-21 -7L-18 -9H18L21 -7L25 8H-25Z",
                       place), "#c4d0da", "#4a5c6e", 1.5, rim=0.7),
            Metal(area(mouths[0], place), 1.6), Paint(area(mouths[1], place))]


def _battleship() -> list[Plate]:
    tiers = ("M-1 -79H5V-76.5H15V-73.5H6V-66H-1Z", "M-1 -69H13L11 -61V-55H-1Z",
             "M-1 -58H19L17 -50L21 -47V-30H-1Z")
    panes = "".join(box(x, y, 3, 3) for y, reach in ((-65, 8), (-54, 12))
                    for x in range(-reach, reach + 1, 4))
    secondaries = wire("M22 -39L40 -53M26 -36L46 -47M34 -25L54 -36", 1.9)
    hull = "M0 -20Q22 -13 56 -14Q48 -6 47 6H0Z"
    steel = ("#aebdca", "#34465a")
    return [
        Inlay(wire("M0 -96V-76", 1.8) + wire("M-9 -89H9M-13 -84H13", 1.3), *steel, 1, rim=0.6),
        Paint(paired(wire("M13 -84L19 -58M9 -89L0 -95", 0.4))),
        Inlay(paired(secondaries), *steel, 1, rim=0.6),
        Inlay(_both("M-1 -42H27L31 -36V-29H38L43 -22V-8H-1Z"), *steel, 1.5, rim=0.7),
        *(Inlay(_both(tier), "#dfe8ee", "#566a7e", 1.5, rim=0.7) for tier in tiers),
        Paint(area(panes)),
        *_turret(-40, 0.76), *_turret(-25, 1.08),
        Inlay(area(hull), "#66788c", "#222e3c", 1.5, rim=0.7),
        Inlay(area(hull, "scale(-1 1)"), "#f4f8fa", "#8b9bab", 1.5, rim=0.5),
        Paint(paired(area(circle(15, -9, 2.8) + circle(29, -8, 1.1) + circle(37, -8, 1.1)))),
        Metal(paired(wire("M0 -20Q22 -13 56 -14", 1.6)) + wire("M0 -20V4", 1.6), 0.8),
    ]


def _board() -> list[Plate]:
    rivets = "".join(circle(258.5, y, 1.5) for y in (17, 33.5, 50, 67))
    bars = "M0 85H150L144 89.5H0ZM0 89H90L84 93.5H0Z"
    return [
        Metal(paired(area(bars)), 1.6),
        Metal(area(BOARD), 1.6),
        Inlay(area("M-250.5 1.5H250.5L262.5 13.5V70.5L250.5 82.5H-250.5L-262.5 70.5V13.5Z"),
              "#2c4458", "#101a26", 1.5, rim=0.5),
        Metal(paired(area(rivets)), 1.6),
        Inlay(area(polygon(polar(22, 0), polar(9, 90), polar(22, 180), polar(9, 270)),
                   "translate(0 87)"), "#e0503c", "#801410", 2, "#e8bf62"),
        Metal(area(star(4, 6.5, 2), "translate(0 87)"), 3),
    ]


def _name() -> list[Plate]:
    letters = [(letter, f"translate({x} {LETTERS_TOP})") for letter, x in typeset("BATTLESHIP")]
    faces = "".join(area(letter.outline, place) for letter, place in letters)
    edges = "".join(wire(letter.outline, 2.6, place) for letter, place in letters)
    rivets = "".join(area(circle(x, y, 1.5), place)
                     for letter, place in letters for x, y in letter.rivets)
    # The foot of the letters is stained like a hull below its waterline.
    swell = "M-260 49" + "q13 6 26 0" * 20 + "V90H-260Z"
    return [
        Paint(placed(faces + edges, *(f"translate({0.6 * step} {step})" for step in range(4))),
              "#05080c"),
        Metal(faces + edges, 1),
        Metal(faces, 2.4, STEEL_TONES),
        Paint(within(swell, faces), "#1c5a86", 0.36),
        Metal(rivets, 1.5),
    ]


def _worn(image: Pixels) -> Pixels:
    """Mottles the metal, and runs rust down it."""
    rng = np.random.default_rng(1942)
    colour = image[..., :3] * (1 + 0.025 * noise(rng, image, 14)
                               + 0.018 * noise(rng, image, 1.5, 3))[..., None]
    runs = ramp(noise(rng, image, 26, 0.1) + 0.7 * noise(rng, image, 30), 1, 3)
    return np.dstack([mix(colour, colour * rgb("#b8804c"), 0.45 * runs), image[..., 3]])


def title() -> Pixels:
    plates = [*_compass(), *_wing_turrets(), *_battleship(), *_board(), *_name()]
    return mounted(_worn(cast(plates, WIDTH, EXTENT)), 1.6, 4)
