"""Kraken: crowned, on a star of brass, dragging a warship under."""

from emblems.metalwork import (GUNMETAL_TONES, Enamel, Inlay, Metal, Paint, Plate, area, paired,
                               placed, wire, within)
from shapes import Point, box, circle, polar, star

from .limbs import limb, suckers

HEAD = ("M0 -70C22 -70 34 -54 32 -38C31 -27 22 -21 22 -15C30 -11 30 2 23 8Q20 22 0 24"
        "Q-20 22 -23 8C-30 2 -30 -11 -22 -15C-22 -21 -31 -27 -32 -38C-34 -54 -22 -70 0 -70Z")
CROWN = ("M-21 -60L-31 -87L-18 -76L-15 -93L-6 -78L0 -98L6 -78L15 -93L18 -76L31 -87L21 -60"
         "Q0 -67 -21 -60Z")
BESIDE_CROWN = "M-100 -100H-52L0 0L52 -100H100V100H-100Z"
EYE = "M6 0L24 -11Q27 3 16 4Q10 4 6 0Z"
WARSHIP = ("M-46 -5Q-10 0 42 -1L38 8H-37ZM-29 -2V-5.5L-40 -8V-10L-28 -8H-20V-2ZM-16 0V-9H-13V-15"
           "H-10V-25H-8.4V-15H-5V-7H0L1 -16H7V-7H11L12 -13H17V0Z"
           "M21 0V-7H28L39 -9V-7L29 -4.5V0Z")
# From the back to the front: the width at the root, the side with suckers, and the course.
ARMS: tuple[tuple[float, int, tuple[Point, ...]], ...] = (
    (17, 1, ((14, 4), (42, -2), (54, -24), (48, -50), (58, -70), (75, -68), (77, -54), (66, -52))),
    (18, 1, ((12, 10), (42, 18), (70, 10), (80, -12), (86, -26), (94, -20))),
    (19, -1, ((10, 12), (34, 29), (58, 33), (78, 45), (76, 64), (62, 65), (61, 53))),
    (17, -1, ((8, 14), (17, 34), (33, 50), (40, 68), (30, 83), (19, 81), (20, 72))),
)


def _arm(root: float, side: int, course: tuple[Point, ...]) -> list[Plate]:
    return [Inlay(paired(area(limb(root, 1.6, *course))), "#ff6244", "#a8141c", 7),
            Inlay(paired(area(suckers(root, side, *course))), "#fff0cc", "#f0c080", 2, rim=0.4)]


def kraken() -> list[Plate]:
    pearls = "".join(circle(*polar(74, angle), 2) for angle in range(0, 360, 9))
    spots = "".join(circle(*spot) for spot in (
        (14, -52, 3), (22, -43, 2.2), (13, -41, 1.8), (20, -34, 1.4), (6, -57, 1.6)))
    return [
        Metal(within(BESIDE_CROWN, area(star(16, 91, 70, 11.25))), 9, GUNMETAL_TONES),
        Metal(within(BESIDE_CROWN, area(star(16, 99, 68))), 9),
        Metal(area(circle(0, 0, 80)), 2),
        Enamel(area(circle(0, 0, 77.5)), "#5a1014", "#240406"),
        Metal(area(pearls + circle(0, 0, 70)), 2),
        Inlay(area(circle(0, 0, 67)), "#12505a", "#02080e", 3, rim=0.6),
        *(plate for arm in ARMS[:-1] for plate in _arm(*arm)),
        Inlay(placed(area(WARSHIP), "translate(0 63) rotate(12) scale(0.95)"), "#f4f8fa",
              "#8b9bab", 2),
        *_arm(*ARMS[-1]),
        Inlay(area(HEAD), "#ff6a48", "#a0121c", 22),
        Paint(paired(area(spots) + wire("M3 -10Q4 -20 9 -26M4 12L5 20M12 10L15 17", 1.3)),
              "#6a0810", 0.75),
        Inlay(paired(area(EYE)), "#fffbc0", "#ffc020", 3, rim=1.6),
        Paint(paired(area(box(16.5, -1.5, 3.2, 9, 1.4)) + area(limb(2, 5, (3, 0), (26, -14))))),
        Paint(wire(CROWN, 4)), Metal(area(CROWN), 3),
        Inlay(area(circle(0, -72, 3.4) + circle(-13, -70, 2.4) + circle(13, -70, 2.4)),
              "#7affd8", "#0a8a70", 3, rim=0.6),
    ]
