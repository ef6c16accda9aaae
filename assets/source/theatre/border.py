"""The graticule, the graduated neatline and the scale bar."""

from images import Pixels, mix, rgb
from shapes import Shape, box, line, polygon

from .engraving import INK, drawn, inked, stroke
from .geography import HEIGHT, MARGIN, ROSE, SCALE_BAR, WIDTH
from .numerals import numeral

PAPER = "#f4ecd6"
# Pixels to a degree, and degrees between the lines of the graticule.
DEGREE = 36
INTERVAL = 5
# One of each runs through the rose, whose rhumb lines would otherwise double them.
MERIDIANS = range(round(ROSE[0]) % (DEGREE * INTERVAL), WIDTH - MARGIN, DEGREE * INTERVAL)
PARALLELS = range(round(ROSE[1]) % (DEGREE * INTERVAL), HEIGHT - MARGIN, DEGREE * INTERVAL)
BAND = 7


def _frame(inset: float) -> Shape:
    return box(WIDTH / 2, HEIGHT / 2, WIDTH - 2 * inset, HEIGHT - 2 * inset)


def _block(left: float, top: float, right: float, bottom: float) -> Shape:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def margin() -> Pixels:
    return 1 - drawn(f'<path d="{_frame(MARGIN)}"/>')


def graticule() -> Pixels:
    return drawn(stroke("".join(f"M{x + 0.5} 0V{HEIGHT}" for x in MERIDIANS)
                        + "".join(f"M0 {y + 0.5}H{WIDTH}" for y in PARALLELS), 1))


def _graduations() -> str:
    """Alternate degrees are inked in."""
    def spans(first: int, side: int) -> list[tuple[int, int]]:
        return [(max(start, MARGIN), min(start + DEGREE, side - MARGIN))
                for start in range(first % (2 * DEGREE), side - MARGIN, 2 * DEGREE)
                if start + DEGREE > MARGIN]

    blocks = [_block(start, y, end, y + BAND) for start, end in spans(MERIDIANS[0], WIDTH)
              for y in (MARGIN - BAND, HEIGHT - MARGIN)]
    blocks += [_block(x, start, x + BAND, end) for start, end in spans(PARALLELS[0], HEIGHT)
               for x in (MARGIN - BAND, WIDTH - MARGIN)]
    return f'<path d="{"".join(blocks)}" opacity="0.8"/>'


def _degrees() -> str:
    longitudes = (numeral(135 + INTERVAL * step, x, y, 9) for step, x in enumerate(MERIDIANS)
                  for y in (21, HEIGHT - 21))
    latitudes = (numeral(30 - INTERVAL * step, x, y, 9, turn=turn)
                 for step, y in enumerate(PARALLELS) for x, turn in ((21, -90), (WIDTH - 21, 90)))
    return "".join((*longitudes, *latitudes))


def _scale_bar() -> str:
    x, y = SCALE_BAR
    # Sixty sea miles make a degree.
    hundred = DEGREE * 100 / 60
    left = x - hundred
    stops = [left + hundred * part for part in (0, 0.25, 0.5, 0.75, 1, 2)]
    blocks = "".join(_block(start, y, end, y + (4 if step % 2 else -4))
                     for step, (start, end) in enumerate(zip(stops, stops[1:])))
    ticks = "".join(line((left + hundred * step, y - 8), (left + hundred * step, y + 4))
                    for step in range(3))
    figures = "".join(numeral(100 * step, left + hundred * step, y - 17, 10) for step in range(3))
    return f'<path d="{blocks}"/>' + stroke(box(x, y, 2 * hundred, 8) + ticks, 1) + figures


def with_border(picture: Pixels) -> Pixels:
    rules = "".join(stroke(_frame(inset), width)
                    for inset, width in ((MARGIN, 1.4), (MARGIN - BAND, 1.2), (11, 3)))
    picture = mix(picture, rgb(PAPER), margin())
    return inked(picture, INK, 0.88 * drawn(rules + _graduations() + _degrees() + _scale_bar()))
