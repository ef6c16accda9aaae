"""Interface icons: round-capped strokes of one weight on a 24-unit grid."""

from dataclasses import dataclass

from ships.images import Pixels, rasterise
from ships.shapes import Shape, circle, polar, polygon, rounded

GRID = 24
SIZE = 96
WEIGHT = 2.1


@dataclass(frozen=True)
class Icon:
    strokes: Shape = ""
    solids: Shape = ""


def _dot(x: float, y: float) -> Shape:
    """A stub of a stroke; a circle smaller than the pen would come out hollow."""
    return f"M{x} {y}h0.01"


def _centred(points: list[tuple[float, float]]) -> Shape:
    return polygon(*((GRID / 2 + x, GRID / 2 + y) for x, y in points))


def _cog() -> Shape:
    tooth = ((7, -19), (9.6, -11), (9.6, 11), (7, 19))
    return _centred([polar(radius, 30 + 60 * index + angle)
                     for index in range(6) for radius, angle in tooth])


def _star() -> Shape:
    corners = [polar(4.4 if index % 2 else 9.6, 36 * index - 90) for index in range(10)]
    return _centred([(x, y + 0.8) for x, y in corners])


def _shell(x: float, base: float, length: float) -> Shape:
    """Falling point first, from `base` down."""
    return f"M{x - 1.2} {base}h2.4v{length - 3.6}q0 2 -1.2 3.6q-1.2 -1.6 -1.2 -3.6Z"


_SPEAKER = "M3 9.8H6.2L10.6 5.8V18.2L6.2 14.2H3Z"
_TRAY = "M4 15.5V18.5Q4 20.5 6 20.5H18Q20 20.5 20 18.5V15.5"

ICONS = {
    "pause": Icon(solids=rounded(7.8, 12, 2.6, 14, 0.3) + rounded(16.2, 12, 2.6, 14, 0.3)),
    "play": Icon(solids="M7.5 4.8L19.3 12L7.5 19.2Z"),
    "sound": Icon("M14.8 9Q17 12 14.8 15M18.2 5.8Q23.6 12 18.2 18.2", _SPEAKER),
    "muted": Icon("M15.6 9.2L21.2 14.8M21.2 9.2L15.6 14.8", _SPEAKER),
    "rotate": Icon("M19.6 14.6A8 8 0 1 1 17.6 6.3L20 8.8M20.2 3.6V9H14.8"),
    "shuffle": Icon("M3 17H5C10.5 17 10.5 7 16 7H20.5M3 7H5Q6.8 7 8 8.4M13 15.6Q14.2 17 16 17H20.5"
                    "M18 4L21 7L18 10M18 14L21 17L18 20"),
    "undo": Icon("M4.5 9H14.5A5.4 5.4 0 0 1 14.5 19.8H9M8.8 4.2L4 9L8.8 13.8"),
    "clear": Icon("M4 6.6H20M9 6.4V3.4H15V6.4M5.8 7L6.8 20.6H17.2L18.2 7M10.1 11V16.4"
                  "M13.9 11V16.4"),
    "import": Icon(_TRAY + "M12 3.5V15M7.4 10.6L12 15.2L16.6 10.6"),
    "export": Icon(_TRAY + "M12 15.2V3.7M7.4 8.1L12 3.5L16.6 8.1"),
    "history": Icon("M3.9 14.6A8.6 8.6 0 1 0 5.9 6L3.4 8.6M3.2 3.8V8.8H8.2"
                    "M12.4 7.6V12.4L15.6 14.4"),
    "radio": Icon("M12 11V21M8.6 21H15.4M8.2 6.4Q5.8 9.6 8.2 12.8M15.8 6.4Q18.2 9.6 15.8 12.8"
                  "M4.8 3.6Q0.4 9.6 4.8 15.6M19.2 3.6Q23.6 9.6 19.2 15.6", circle(12, 9.6, 1.1)),
    "back": Icon("M20 12H4.4M10.8 5.2L4 12L10.8 18.8"),
    "forward": Icon("M4 12H19.6M13.2 5.2L20 12L13.2 18.8"),
    "check": Icon("M4 12.8L9.4 18.2L20 6.4"),
    "close": Icon("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5"),
    "warning": Icon("M12 3.2L21.8 20.2H2.2ZM12 9.8V13.6" + _dot(12, 16.9)),
    "person": Icon(circle(12, 7.4, 4) + "M4.6 20.6C4.6 13 19.4 13 19.4 20.6"),
    "people": Icon(circle(8.8, 8, 3.5) + "M2.4 20C2.4 13.4 15.2 13.4 15.2 20"
                   "M15.8 4.7C19.6 5.6 19.6 10.4 15.8 11.3M18 15.2Q21.6 16.4 21.6 20"),
    "eye": Icon("M2 12C6.6 3.2 17.4 3.2 22 12C17.4 20.8 6.6 20.8 2 12Z", circle(12, 12, 2.1)),
    "help": Icon(circle(12, 12, 9.6) + "M9.1 9.5C9.3 5.9 15 6 15 9.5C15 11.6 12 11.4 12 13.5"
                 + _dot(12, 17)),
    "settings": Icon(_cog() + circle(12, 12, 2.8)),
    "quit": Icon("M12 3V11.6M7 6.2A8.3 8.3 0 1 0 17 6.2"),
    "bolt": Icon(solids="M13.8 2.8L5.6 13.2H11.4L10.2 21.2L18.4 10.8H12.6Z"),
    "crosshair": Icon(circle(12, 12, 7.6) + "M12 2V7M12 17V22M2 12H7M17 12H22" + _dot(12, 12)),
    "flag": Icon("M5 21.4V3.6M5 4.6C10 1.4 14 7.6 19.6 4.6V14.2C14 17.2 10 11 5 14.2"),
    "folder": Icon("M3 6.4Q3 4.6 4.8 4.6H9L11.4 7.6H19.2Q21 7.6 21 9.4V17.6Q21 19.4 19.2 19.4H4.8"
                   "Q3 19.4 3 17.6Z"),
    "file": Icon("M5 4.6Q5 2.8 6.8 2.8H13.6L19 8.2V19.4Q19 21.2 17.2 21.2H6.8Q5 21.2 5 19.4Z"
                 "M13.2 3.2V8.6H18.6M9 13H15M9 17H13"),
    "star": Icon(solids=_star()),
    "anchor": Icon(circle(12, 4.8, 2.3) + "M12 7.4V21.2M8.2 10.6H15.8"
                   "M6.2 15.4L3.6 13.6C3.8 23.6 20.2 23.6 20.4 13.6L17.8 15.4"),
    "plus": Icon("M12 4.8V19.2M4.8 12H19.2"),
    "minus": Icon("M4.8 12H19.2"),
    "supply": Icon("M12 2.6L20.6 7V17L12 21.4L3.4 17V7ZM3.6 7.2L12 11.4L20.4 7.2M12 11.4V21.2"
                   "M7.8 4.9L16.2 9.2V13"),
    "island": Icon("M2 21H22M11.4 17Q13.4 12 12 7.4M12 7.4Q8 1.4 4.4 5.4M12 7.4Q15.4 1 19.6 4.8"
                   "M12 7.4Q6.4 6.6 5.6 11.8M12 7.4Q18 6.4 18.8 11.6",
                   "M5.4 21Q12 14.2 18.6 21Z"),
    "sonar": Icon("M21.4 10A9.6 9.6 0 1 1 15.6 3.1M16.7 13A4.8 4.8 0 1 1 11.6 7.2M12 12L19.4 4.6",
                  circle(12, 12, 0.7)),
    "straddle": Icon("M2.4 20.6H21.6", _shell(4.4, 8, 8.4) + _shell(12, 5.4, 8.4)
                     + _shell(19.6, 2.8, 8.4)),
    "torpedo": Icon("M2.4 6.4q2.4 -2.6 4.8 0t4.8 0t4.8 0t4.8 0",
                    "M5 15.4L10 13.4H19.4C23 13.4 23 17.4 19.4 17.4H10Z"
                    "M2 12.2H3.2L5.6 15.4L3.2 18.6H2Z"),
    "air-strike": Icon("M12 2.6V20.6M8.2 20.6H15.8",
                       "M12 7.6L21.6 9.2V10.4L12 11.6L2.4 10.4V9.2Z"
                       + rounded(12, 9, 1.4, 10, 0.7)),
    "broadside": Icon("M2.4 20.6H18M6 12L13.4 3.4M10.4 12.4L17.6 4.2M14 14.2L21.4 5.8",
                      "M3.4 16.8L4.4 12.4H12L15.6 16.8Z"),
}


def draw_icon(icon: Icon) -> Pixels:
    """The icon's alpha."""
    body = (f'<g stroke="#fff" stroke-width="{WEIGHT}"><path d="{icon.strokes}" fill="none"/>'
            f'<path d="{icon.solids}" fill="#fff"/></g>')
    return rasterise(body, (0, 0, GRID, GRID), SIZE / GRID)[..., 3]
