"""An engraver's figures as single strokes, so that the chart depends on no installed font."""

from .engraving import stroke

# Each is 5 wide and 9 tall.
FIGURES = (
    "M2.5 0C-0.7 0 -0.7 9 2.5 9C5.7 9 5.7 0 2.5 0",
    "M1 1.4L2.7 0V9M1 9H4.3",
    "M0.3 2.2C0.3 -0.8 5 -0.8 4.7 2.6C4.5 4.8 0.6 6.4 0.1 9H4.9V8",
    "M0.4 1.2C2 -1 5 0 4.4 2.4Q4 4 2 4.1C6.2 4 5.4 9 2.2 9Q0.6 9 0.1 7.6",
    "M3.8 9V0L0 6.3H5.2",
    "M4.6 0H1L0.5 4C6 1.8 6 9 2.2 9Q0.6 9 0.1 7.6",
    "M4.3 0.5C0 -1.6 -1.4 9 2.5 9C5.8 9 5.6 3.6 2.6 3.7Q0.8 3.8 0.2 5.6",
    "M0.2 1.2V0H5Q2.2 4 1.9 9",
    "M2.5 4.1C-0.4 3 0 0 2.5 0S5.4 3 2.5 4.1C-1 5.4 -0.4 9 2.5 9S6 5.4 2.5 4.1",
    "M0.7 8.5C5 10.6 6.4 0 2.5 0C-0.8 0 -0.6 5.4 2.4 5.3Q4.2 5.2 4.8 3.4")
PITCH = 6.8


def numeral(value: int, x: float, y: float, height: float, slant: float = 0,
            turn: float = 0) -> str:
    """A number centred on (x, y); `slant` and `turn` are in degrees."""
    digits = str(value)
    left = -(PITCH * (len(digits) - 1) + 5) / 2
    figures = "".join(
        f'<g transform="translate({left + place * PITCH:.1f} -4.5)">'
        f'{stroke(FIGURES[int(digit)], 1.05)}</g>' for place, digit in enumerate(digits))
    return (f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn}) scale({height / 9:.2f}) '
            f'skewX({-slant})">{figures}</g>')
