"""Fiddler: a crab on a scallop, waving its one great claw over rows of sand."""

from emblems.metalwork import Enamel, Inlay, Metal, Paint, Plate, area, paired, wire, within
from shapes import Shape, circle, line, polar

from .limbs import limb

RIBS = range(-210, 31, 24)
SHELL = "M-38 6Q0 -6 38 6L45 3Q44 32 24 48Q0 56 -24 48Q-44 32 -45 3Z"
PALM = ("M-66 4C-84 -8 -82 -40 -62 -50L-46 -44C-40 -38 -32 -38 -26 -40l3 -5l4 3l4 -6l4 3l4 -6l4 2"
        "Q6 -50 16 -60C12 -36 -14 -24 -36 -18C-42 -2 -54 8 -66 4Z")
FINGER = ("M-66 -46C-62 -78 -14 -92 22 -70Q8 -72 0 -70l-3 4l-4 -4l-4 6l-4 -4l-4 7l-4 -3"
          "Q-40 -58 -46 -42Q-58 -38 -66 -46Z")
SMALL_CLAW = "M50 4C42 -4 44 -18 52 -27Q52 -18 56 -13Q62 -17 63 -26C70 -14 66 2 50 4Z"
# Hip, knee and toe.
LEGS = (((34, 22), (68, 12), (85, 38)), ((32, 31), (62, 32), (72, 60)),
        ((26, 39), (50, 50), (53, 76)), ((16, 44), (33, 60), (28, 80)))


def _scallop(radius: float) -> Shape:
    lobes = "".join("A24 24 0 0 1 {:.1f} {:.1f}".format(*polar(radius, angle))
                    for angle in RIBS[1:])
    foot = radius + 4
    return (line(polar(radius, RIBS[0])) + lobes
            + f"L{radius - 44} {foot - 18}L{radius - 38} {foot}H{38 - radius}"
            + f"L{44 - radius} {foot - 18}Z")


def fiddler() -> list[Plate]:
    field = _scallop(80)
    ribs = "".join(line((0, 50), polar(80, angle)) for angle in RIBS)
    rows = "".join(f"M-90 {y}H90" for y in range(38, 90, 9))
    thighs = "".join(wire(line(hip, knee), 8.5) for hip, knee, _ in LEGS)
    shins = "".join(area(limb(8, 1, (x, y), ((x + u) / 2 + 4, (y + v) / 2 - 2), (u, v)))
                    for _, (x, y), (u, v) in LEGS)
    warts = "".join(circle(x, y, 1.7) for x, y in (
        (-66, -30), (-58, -34), (-60, -24), (-68, -19), (-52, -27), (-60, -13), (-51, -17)))
    return [
        Metal(area(_scallop(88)), 3.5),
        Inlay(area(field), "#2fb58c", "#06443c", 3, rim=0.8),
        Metal(within(field, wire(ribs, 1.8)), 0.9),
        Enamel(within(field, area("M-90 29H90V90H-90Z")), "#187a68", "#0a3c3a"),
        Metal(within(field, wire("M-90 29H90" + rows, 2)), 1),
        Inlay(paired(shins), "#ffb45c", "#e0621c", 4),
        Inlay(paired(thighs) + wire("M34 14L54 2", 8) + wire("M-34 18L-56 14L-62 0", 13),
              "#ff8a3c", "#c8381a", 5),
        Inlay(paired(wire("M9 4L14 -12", 4.5)), "#ffd9a0", "#e8883c", 2),
        Inlay(area(SHELL), "#ff7a3c", "#a82014", 18),
        Paint(paired(wire("M13 12Q20 20 12 30Q8 36 11 45M21 14Q30 14 36 10M0 30H12", 1.5))
              + wire("M-9 10H9M0 10V17M-9 10L-6 17H6L9 10", 1.3), "#7a180c", 0.8),
        Inlay(paired(area(circle(15, -14, 6))), "#ffffff", "#d8d0c0", 4),
        Paint(area(circle(-16.5, -14, 3.2) + circle(13.5, -14, 3.2))),
        Inlay(paired(area("M8 -15Q9 -24 18 -22Q21 -21 22 -19Z")), "#ff8a3c", "#c8381a", 2, rim=1),
        Inlay(area(SMALL_CLAW), "#ffd27a", "#f0782c", 5),
        Inlay(area(FINGER), "#fff3d0", "#ffb648", 8),
        Inlay(area(PALM), "#ffdc78", "#f0741c", 14),
        Paint(area(warts), "#c4501a", 0.8),
    ]
