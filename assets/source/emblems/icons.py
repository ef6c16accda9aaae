"""Interface icons: solid pictograms on a 24-unit grid, bridged as if cut in a stencil."""

from dataclasses import dataclass

from images import Pixels, rasterise
from shapes import Point, Shape, ahead, box, circle, line, polar, polygon

GRID = 24
SIZE = 96
BAR_WIDTH = 3.2
BRIDGE_WIDTH = 1.3


@dataclass(frozen=True)
class Icon:
    """Solids and bars are painted, holes and bridges are cut from them, and insets go on top."""

    solids: Shape = ""
    bars: Shape = ""
    holes: Shape = ""
    bridges: Shape = ""
    insets: Shape = ""
    bar_width: float = BAR_WIDTH


def _from_centre(radius: float, degrees: float) -> Point:
    return ahead((GRID / 2, GRID / 2), degrees, radius)


def _cog() -> Shape:
    tooth = ((8.2, -15), (11, -9), (11, 9), (8.2, 15))
    return polygon(*(_from_centre(radius, 45 * index + angle)
                     for index in range(8) for radius, angle in tooth))


def _star(scale: float = 1, drop: float = 1) -> Shape:
    corners = [_from_centre(scale * (4.9 if index % 2 else 11.6), 36 * index - 90)
               for index in range(10)]
    return polygon(*((x, y + drop) for x, y in corners))


def _shell(x: float, base: float) -> Shape:
    """Falling point first, from `base` down."""
    return f"M{x - 2.6} {base}h5.2v7q0 3.6 -2.6 6q-2.6 -2.4 -2.6 -6Z"


def _foundering() -> Shape:
    """A ship with her bow in the air, and her stern low enough for the sea to hide."""
    hull = ((0, 0), (26, 0), (26, 6), (4.4, 6))
    upperworks = ((6.5, -1.3), (7.5, -4.4), (11.4, -4.4), (11.8, -8.6), (15.6, -8.6), (15.6, -4.4),
                  (20, -4.4), (20, -1.3))
    cos, sin = polar(1, 32)
    return "".join(polygon(*((1 + x * cos - y * sin, 4 + x * sin + y * cos) for x, y in part))
                   for part in (hull, upperworks))


def _swell(y: float) -> Shape:
    return f"M0 {y}" + "q4 3.6 8 0" * 3


_SPEAKER = "M1.5 8.5H6.5L12.5 3V21L6.5 15.5H1.5Z"
_TRAY = "M2 14H5.2V18.8H18.8V14H22V22H2Z"
_DIAL = circle(12, 12, 11)

ICONS = {
    "pause": Icon(box(7.3, 12, 6, 18, 0.8) + box(16.7, 12, 6, 18, 0.8)),
    "play": Icon("M5.5 2.5H7L21.5 11.4V12.6L7 21.5H5.5Z"),
    "sound": Icon(_SPEAKER, "M15 8.2Q18 12 15 15.8M18.2 4.6Q24.8 12 18.2 19.4",
                  bridges="M6 7V17", bar_width=2.4),
    "muted": Icon(_SPEAKER, "M15 8.2L22.6 15.8M22.6 8.2L15 15.8", bridges="M6 7V17",
                  bar_width=2.6),
    "rotate": Icon("M22.5 2V11H13.5Z", "M19.6 15A8.2 8.2 0 1 1 18 6.4",
                   bridges="M11.6 17V23M1 12H7", bar_width=3.6),
    "shuffle": Icon("M17 1.8L23 7L17 12ZM17 12L23 17L17 22.2Z",
                    "M1.5 17H6L13 7H18M1.5 7H6L7.6 9.3M11.4 14.7L13 17H18"),
    "undo": Icon("M1.5 8.5L9.5 1.8V15.2Z", "M9 8.5H15A5.6 5.6 0 0 1 15 19.7H6",
                 bridges="M14.6 5V23", bar_width=3.8),
    "clear": Icon("M3 4H8.5V1.5H15.5V4H21V7H3ZM4.6 8.4H19.4L18 22.5H6Z",
                  holes=box(9.6, 15.3, 1.8, 9) + box(14.4, 15.3, 1.8, 9)),
    "import": Icon(_TRAY + "M9.7 1.5H14.3V9H18.6L12 16.4L5.4 9H9.7Z", bridges="M12 18V23"),
    "export": Icon(_TRAY + "M9.7 16.4H14.3V9H18.6L12 1.5L5.4 9H9.7Z", bridges="M12 18V23"),
    "history": Icon(circle(13, 12, 10.4) + "M0 3.6L9 10.4L0 11.6Z",
                    holes=circle(13, 12, 7.4) + "M0 11.6L7 10.7V14L0 15.6Z",
                    insets="M11.7 6.6H14.3V11.4L17.8 13.8L16.4 15.9L11.7 12.8Z"),
    "radio": Icon(box(12, 15.2, 22, 13.6, 1.6) + "M4 7.2L18.4 0.8L19.3 2.8L9.4 7.2Z",
                  holes=circle(16.6, 15.2, 4.2)
                  + "".join(box(7, y, 7, 1.6) for y in (12, 15.2, 18.4)),
                  insets=circle(16.6, 15.2, 2.4)),
    "back": Icon("M1.5 12L11.5 2.5V9H22V15H11.5V21.5Z", bridges="M17.6 8V16"),
    "forward": Icon("M22.5 12L12.5 2.5V9H2V15H12.5V21.5Z", bridges="M6.4 8V16"),
    "check": Icon(bars="M3 12L9.2 18.2L21.4 5", bar_width=4.4),
    "close": Icon(bars="M4.2 4.2L19.8 19.8M19.8 4.2L4.2 19.8", bar_width=4.2),
    "warning": Icon("M10.8 1.8H13.2L23.4 20L22.4 21.8H1.6L0.6 20Z",
                    holes="M10.3 8H13.7L13.1 15H10.9Z" + box(12, 18, 2.8, 2.8)),
    "people": Icon("M12.6 5Q17.4 1 22.4 5L20.8 7H14Z"
                   "M14 8.2H20.8Q20.8 12.8 17.4 12.8Q14 12.8 14 8.2ZM14 14H20.4L23.5 16V21H17V17Z"
                   "M1.6 5.8Q7.6 0.8 13 5.8L11.4 8H3.6ZM3.6 9.2H11.4Q11.4 14.4 7.5 14.4"
                   "Q3.6 14.4 3.6 9.2ZM0.5 22V17.8L4.6 15.4L7.5 18L10.4 15.4L15.6 17.8V22Z",
                   bridges="M11.6 3L14 5.6L12.6 8.4M12 14.6L16.3 17.2V22"),
    "help": Icon(_DIAL, holes="M7.2 9.4Q7.4 4.6 12 4.6Q16.8 4.6 16.8 8.8Q16.8 11 14.6 12.2"
                 "Q13.5 12.8 13.5 14.6H10.5Q10.3 11.6 12.4 10.4Q13.7 9.7 13.7 8.8Q13.7 7.4 12 7.4"
                 "Q10.3 7.4 10.2 9.4Z" + box(12, 17.8, 3.2, 3.2)),
    "settings": Icon(_cog(), holes=circle(12, 12, 4.8), insets=circle(12, 12, 2.4)),
    "quit": Icon(box(12, 7, 3.8, 11.6), "M7.4 5.8A8.4 8.4 0 1 0 16.6 5.8", bridges="M12 18V24",
                 bar_width=3.5),
    "bolt": Icon("M10 1H18.4L14 9H20.4L7.4 23.4L10.4 13.6H4.4Z"),
    "crosshair": Icon(circle(12, 12, 9.8), holes=circle(12, 12, 6.6) + box(12, 12, 5, 24)
                      + box(12, 12, 24, 5), insets=box(12, 4.2, 2.6, 7.6) + box(12, 19.8, 2.6, 7.6)
                      + box(4.2, 12, 7.6, 2.6) + box(19.8, 12, 7.6, 2.6) + circle(12, 12, 1.9)),
    "flag": Icon("M3 1.5H6V22.5H3ZM7.3 3H22.5L17.6 8.8L22.5 14.6H7.3Z"),
    "folder": Icon("M1.5 3.5H9L11 6H20V9H5L1.5 18ZM6 10.3H23.4L19.6 20.8H2Z"),
    "file": Icon("M4 1.5H13V8.8H20V22.5H4ZM14.3 1.8L19.8 7.5H14.3Z",
                 holes=box(12, 13.2, 10, 1.8) + box(10.5, 17.4, 7, 1.8)),
    "star": Icon(_star()),
    "anchor": Icon(circle(12, 4.2, 3.5) + "M1 11.6L7.4 15.6L1.6 18ZM23 11.6L22.4 18L16.6 15.6Z",
                   "M12 7V21M6.6 9.8H17.4M3.8 15.6Q6 20.8 12 21.2Q18 20.8 20.2 15.6",
                   holes=circle(12, 4.2, 1.4), bar_width=2.9),
    "plus": Icon(bars="M12 3V21M3 12H21", bar_width=4.8),
    "minus": Icon(bars="M3 12H21", bar_width=4.8),
    "supply": Icon("M12 1L22 6V18L12 23L2 18V6Z",
                   bridges="M1.6 5.8L12 11L22.4 5.8M12 11V23M7 3.2L17.2 8.4V14"),
    "island": Icon("M1.5 22.5Q12 12.6 22.5 22.5ZM10 17Q12.4 12 11 7H13.4Q15 12 13.8 17Z"
                   "M12.4 7.6Q8 6.6 3.6 12.4Q2.6 5.6 9 5.2Q6.6 3.4 3.6 3.6Q9 -0.8 12.4 4.4"
                   "Q16 -0.8 21.2 3.6Q18 3.4 15.8 5.2Q22.2 5.6 21.2 12.4Q17 6.6 12.4 7.6Z"),
    "sonar": Icon("M12 12L13.4 0.9A11.2 11.2 0 0 1 22.2 7.4Z" + circle(12, 12, 2.4),
                  "M21.7 9.6A10 10 0 1 1 11.2 2M17.3 11.2A5.4 5.4 0 1 1 11.2 6.7", bar_width=2.3),
    "straddle": Icon(_shell(4, 9.5) + _shell(12, 5.5) + _shell(20, 1.5),
                     bridges="M0 12.4H8M8 8.4H16M16 4.4H24"),
    "torpedo": Icon("M2.6 15.4L9 12H19.6C25 12 25 18.8 19.6 18.8H9Z"
                    "M0.4 10.6H3L6.4 15.4L3 20.2H0.4Z",
                    "M1 7q3.7 0 5.5 -3q1.8 3 5.5 3t5.5 -3q1.8 3 5.5 3", bridges="M18 11V20",
                    bar_width=2.2),
    "air-strike": Icon("M12 1Q14 1.6 14 5.6L23 7.4Q24 10 22.4 10.8L13.8 12.4L13.1 18L17.4 19.6V22"
                       "L12 22.6L6.6 22V19.6L10.9 18L10.2 12.4L1.6 10.8Q0 10 1 7.4L10 5.6"
                       "Q10 1.6 12 1Z", holes=box(12, 8.4, 1.5, 4, 0.5)),
    "broadside": Icon("M1 18.2V11.4L3 9.4H9L14.6 18.2ZM0.5 19.5H18V22.5H0.5Z",
                      "M9.4 9.6L20.4 2.8M11.8 13.4L23.2 6.4", holes=box(5.8, 13, 4.4, 1.6),
                      bar_width=2.8),
    "chart": Icon("M1 5L8 2.4L16 5L23 2.4V19L16 21.6L8 19L1 21.6Z",
                  bridges="M8 1V23M16 1V23" + line((9.9, 9.7), (14.1, 14.3))
                  + line((14.1, 9.7), (9.9, 14.3))),
    "calendar": Icon(box(12, 13.2, 20, 18.6, 1.2) + "M6 1h2.8v4H6ZM15.2 1H18v4h-2.8Z",
                     holes="".join(box(x, y, 3.2, 3) for x in (6.8, 12, 17.2) for y in (13.2, 18)),
                     bridges="M0 9H24"),
    "lock": Icon(box(12, 16.6, 18, 12, 1.2), "M7.2 9.3V7.6A4.8 4.8 0 0 1 16.8 7.6V9.3",
                 holes=circle(12, 15.2, 2.2) + box(12, 17.8, 2, 4), bar_width=3),
    "copy": Icon("M2.5 1.5H16V4.6H5.6V18H2.5Z" + box(14.3, 14.3, 14.4, 16.4, 0.8),
                 holes=box(14.3, 12, 8.4, 1.8) + box(13, 16.2, 5.8, 1.8)),
    "hourglass": Icon(box(12, 2.6, 17, 2.8) + box(12, 21.4, 17, 2.8)
                      + "M5.4 5.2H18.6Q18.6 9.2 14 12Q18.6 14.8 18.6 18.8H5.4Q5.4 14.8 10 12"
                      "Q5.4 9.2 5.4 5.2Z",
                      holes="M7.8 5H16.2Q16.1 6.4 15.4 7.4H8.6Q7.9 6.4 7.8 5Z"
                      "M12 13.2Q15.4 15 16 17.6L12 15.6L8 17.6Q8.6 15 12 13.2Z"),
    "star-outline": Icon(_star(), holes=_star(0.58)),
    "flame": Icon("M11 0.8Q17 4.4 16.4 10.4Q18.2 9.4 18.6 7.2Q21 11 20.6 15Q20 22.4 12 23"
                  "Q4 22.4 3.4 15.4Q3.2 11.6 6.2 8Q6.4 10 7.6 11Q7.6 8 9.6 5.8Q11.4 3.6 11 0.8Z",
                  holes="M12 12.6Q15.8 16 15.6 19Q15.2 21.6 12 23.4Q8.8 21.6 8.4 19.2"
                  "Q8.4 17.4 9.8 16.2Q11.8 14.8 12 12.6Z"),
    "trophy": Icon("M5.6 1.5H18.4V8Q18.4 13 13.6 14.6V16.4L16 18H8L10.4 16.4V14.6Q5.6 13 5.6 8Z"
                   "M5.5 19.3H18.5V22.7H5.5Z",
                   "M6 4.4H1.8V6Q1.8 10.6 7.4 11.6M18 4.4H22.2V6Q22.2 10.6 16.6 11.6",
                   holes=_star(0.33, -4.4), bar_width=2.2),
    "skip": Icon("M1 4H1.8L9.6 11.4V12.6L1.8 20H1ZM10.2 4H11L18.8 11.4V12.6L11 20H10.2Z"
                 + box(21.3, 12, 3.4, 16, 0.6)),
    "wreck": Icon(_foundering(), holes=_swell(16.4) + "V24H0Z", insets=_swell(18) + "V22.4H0Z"),
}


def draw_icon(icon: Icon) -> Pixels:
    """The icon's alpha."""
    pen = 'fill="none" stroke-linecap="butt" stroke-linejoin="miter"'
    body = (f'<path d="{icon.solids}" fill="#fff"/>'
            f'<path d="{icon.bars}" stroke="#fff" stroke-width="{icon.bar_width}" {pen}/>'
            f'<path d="{icon.holes}"/>'
            f'<path d="{icon.bridges}" stroke="#000" stroke-width="{BRIDGE_WIDTH}" {pen}/>'
            f'<path d="{icon.insets}" fill="#fff"/>')
    picture = rasterise(body, (0, 0, GRID, GRID), SIZE / GRID)
    return picture[..., 0] * picture[..., 3]
