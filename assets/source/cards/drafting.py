"""The painting for rules that players write: a ship being drawn on a chart."""

import numpy as np

from emblems.metalwork import SILVER_TONES, Inlay, Metal, Paint, Plate, area, cast, placed, wire
from images import blur, graded, ramp
from shapes import ahead, box, circle, polygon

from .painting import HEIGHT, WIDTH, ZOOM, Painting, laid, sprite, stencil

INK = "#23384c"


def _instruments() -> list[Plate]:
    """Dividers and a pencil, placed from the middle of the card."""
    hinge, pencil = "translate(-146 72) rotate(-27)", "translate(62 -6) rotate(38)"
    legs = [f"{hinge} rotate({angle})" for angle in (-8, 24)]
    return [
        Metal(placed(area("M100 -2.6L146 0L100 2.6Z"), *legs), 2, SILVER_TONES[:4]),
        *(Metal(area("M0 -7L50 -5.5L108 -3.6V3.6L50 5.5L0 7Z", leg), 4) for leg in legs),
        Metal(area(circle(0, 0, 14) + box(-20, 0, 20, 7, 2), hinge), 3),
        Metal(area(circle(0, 0, 6), hinge), 4, SILVER_TONES),
        Inlay(area("M0 0L28 -8V8Z", pencil), "#f4d8a8", "#c89858", 5, rim=0.5),
        Paint(area("M-1 0L10 -3V3Z", pencil)),
        Inlay(area("M27 -8H170V8H27Q31 5 27 2.7Q31 0 27 -2.7Q31 -5 27 -8Z", pencil), "#f0503c",
              "#a01c14", 5, rim=0.5),
        Paint(wire("M29 -2.7H170M29 2.7H170", 0.7, pencil), "#5a0c08", 0.6),
        Metal(area(box(128, 0, 14, 17), pencil), 3),
    ]


def _chart(table: Painting) -> None:
    sheet = stencil("M12 16L392 -4V204L22 224Z")
    table.shadow(sheet, 2)
    table.paint(sheet, graded(0.65 + 0.09 * table.clouds(40), "#d4c298", "#f4ecd4"))
    inland = (52 - np.minimum(table.distance((388, 10)), table.distance((236, 250)))
              + 6 * table.clouds(40))
    table.paint(0.45 * sheet * ramp(inland, -30, 0), "#8cc0c4")
    table.paint(sheet * ramp(inland, 0, 1), "#d8b46c")
    for depth, strength in ((0, 0.9), (10, 0.35), (22, 0.25)):
        table.paint(strength * sheet * ramp(np.abs(inland + depth), 1.1, 0.3), INK)
    grid = ("".join(f"M{x} 0l11 216" for x in range(26, WIDTH, 36))
            + "".join(f"M0 {y}l384 -20" for y in range(32, 240, 36)))
    table.paint(0.3 * sheet * stencil(grid, 1), INK)
    rose = polygon(*(ahead((336, 92), 22.5 * corner - 3, (30, 6, 17, 6)[corner % 4])
                     for corner in range(16)))
    table.paint(0.75 * np.maximum(stencil(rose), stencil(circle(336, 92, 22), 1.2)), "#a03828")


def drafting_table() -> Painting:
    table = Painting(7)
    table.colour = graded(0.5 + 0.16 * table.clouds(4, 24), "#2c180c", "#74482a")
    _chart(table)
    # The ship is finished at the stern, and only outlined at the bow.
    ship = laid(sprite("ships/blue/battleship-4"), (166, 68), 270, -3)
    tone = ship[..., :3].mean(axis=2) * ship[..., 3] + 1 - ship[..., 3]
    table.paint(0.6 * ship[..., 3], "#f4ecd4")
    table.paint(ramp(np.hypot(*np.gradient(blur(tone, 1.2))), 0.035, 0.1), INK)
    table.paint(ship[..., 3] * ramp(table.x + 7 * table.clouds(10), 170, 130), ship[..., :3])
    table.paint(0.85 * stencil("M34 110l220 -11.5M34 104v12", 1.6), "#a03828")
    table.lay(cast(_instruments(), WIDTH * ZOOM, (WIDTH, HEIGHT)), 3.5)
    return table
