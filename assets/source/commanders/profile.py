"""The parts of a ship seen from the side. x runs aft from the bow, and y up from the waterline."""

from dataclasses import dataclass, field

import numpy as np

from images import Pixels, rasterise
from shapes import BOTH_SIDES, Point, Shape, circle, line, polar, polygon, rungs, spaced

WIDTH, HEIGHT = 640, 160
WATERLINE = 150
RIGGING = 0.8


@dataclass
class Profile:
    """A silhouette whose deck passes through the points of `sheer`, from stem to stern."""

    sheer: tuple[Point, ...]
    elements: list[str] = field(default_factory=list)

    def deck(self, x: float) -> float:
        return float(np.interp(x, *np.transpose(self.sheer)))

    def solid(self, shape: Shape) -> None:
        self.elements.append(f'<path d="{shape}" fill="#fff"/>')

    def spar(self, shape: Shape, width: float = RIGGING) -> None:
        self.elements.append(f'<path d="{shape}" fill="none" stroke="#fff" '
                             f'stroke-width="{width}" stroke-linecap="butt"/>')

    def cut(self, shape: Shape, width: float = 0.9) -> None:
        """A line of bare paper."""
        self.elements.append(f'<path d="{shape}" fill="none" stroke="#000" '
                             f'stroke-width="{width}" stroke-linecap="butt"/>')

    def hull(self, rake: float, counter: float) -> None:
        (_, stem), (stern, poop) = self.sheer[0], self.sheer[-1]
        self.solid(line(*self.sheer) + f"Q{stern} {poop / 3} {stern - counter} 0H{rake}"
                   f"Q{rake * 0.8} {stem / 2} 0 {stem}Z")
        self.cut(f"M0 3H{stern}")
        self.cut(f"M{rake + 8} {stem - 6}v-7m-3.5 2.5q3.5 -5 7 0", 1.2)
        self.spar(f"M3 {stem}v11M{stern - 3} {poop}l3 14", 1.1)

    def portholes(self, start: float, end: float, below: float, pitch: float = 10) -> None:
        self.cut("".join(circle(x, self.deck(x) - below, 0.6)
                         for x in spaced(start, end, pitch)), 1.1)

    def rail(self, start: float, end: float, floor: float | None = None) -> None:
        posts = [(x, floor or self.deck(x)) for x in spaced(start - 2, end + 2, 5)]
        self.spar("".join(line((x, y), (x, y + 3.5)) for x, y in posts)
                  + line(*((x, y + 3.5) for x, y in posts)), 0.6)

    def house(self, start: float, end: float, floor: float, roof: float, glazed: int = 0) -> None:
        """A deckhouse under an overhanging roof, with `glazed` windows at its fore end."""
        self.solid(polygon((start, floor - 1), (start, roof), (end, roof), (end, floor - 1)))
        self.spar(f"M{start - 2.5} {roof}H{end + 2.5}", 1.6)
        self.cut(rungs((start + 3.2 + 4.2 * pane for pane in range(glazed)), roof - 2, roof - 5.2),
                 2.8)

    def funnel(self, x: float, floor: float, top: float, width: float, rake: float = 0.1) -> None:
        lean = rake * (top - floor)
        fore, aft = x + lean - width / 2, x + lean + width / 2
        self.solid(polygon((x - width / 2 - 1, floor - 1), (fore, top + 1), (aft, top - 1.5),
                           (x + width / 2 + 1, floor - 1)))
        self.spar(f"M{fore + 1} {top}Q{x + lean} {top + 6} {aft - 1} {top - 2}"
                  f"M{x + width / 2 + 3} {floor}L{aft + 2} {top - 3}")
        self.cut(line((fore - 2, top - 5), (aft, top - 7.5)), 2)

    def mast(self, x: float, floor: float, top: float, legs: float = 0) -> None:
        """A pole with two yards, on a tripod whose `legs` reach that far aft."""
        rise = top - floor
        self.solid(polygon((x - 1.6, floor - 1), (x - 0.5, top), (x + 0.5, top),
                           (x + 1.6, floor - 1)))
        self.spar(f"M{x - 6} {top - 0.14 * rise}h12M{x - 10} {top - 0.28 * rise}h20", 1.2)
        if legs:
            head = floor + 0.55 * rise
            self.spar(line((x, head), (x + legs, floor - 1)), 2)
            self.house(x - 4, x + 4, head, head + 4)

    def lattice(self, x: float, floor: float, top: float) -> None:
        """A braced tower that tapers to a point."""
        rise, bays = top - floor, 12
        self.spar(line((x - 9, floor - 1), (x, top), (x + 9, floor - 1)), 1.7)
        for side in BOTH_SIDES:
            self.spar(line(*((x + side * (-1) ** bay * 9 * (1 - bay / bays),
                              floor + rise * bay / bays) for bay in range(bays))))

    def whip(self, x: float, floor: float, top: float) -> None:
        """A rod aerial on a ribbed insulator."""
        self.spar(f"M{x} {floor - 1}V{top}" + circle(x, top, 0.9), 1.3)
        self.spar("".join(f"M{x - 2.6} {floor + up}h5.2" for up in (2, 5, 8)), 1.6)

    def stay(self, start: Point, end: Point, sag: float = 4) -> None:
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - sag
        self.spar(line(start) + "Q{} {} {} {}".format(*middle, *end), 0.7)

    def pennant(self, x: float, y: float, length: float = 16) -> None:
        self.solid(f"M{x} {y}q{length / 3} 2 {length / 2} -1t{length / 2} -2"
                   f"q{-length / 3} -4 {-length / 2} -2t{-length / 2} -1Z")

    def turret(self, x: float, floor: float, size: float, facing: int, barrels: int = 1) -> None:
        """`facing` is -1 for a turret that points at the bow, and 1 for the stern."""
        def at(along: float, up: float) -> Point:
            return x + facing * along * size, floor + up * size

        foot = self.deck(x) - 2
        self.solid(line(at(-0.7, 0.2), at(0.6, 0.2)) + f"V{foot}H{at(-0.7, 0)[0]}Z")
        self.solid(polygon(at(-1.15, 0.2), at(-1.1, 0.85), at(-0.9, 0.88), at(-0.9, 1.02),
                           at(-0.6, 1.02), at(-0.6, 0.9), at(0.55, 0.8), at(1, 0.2)))
        for barrel in range(barrels):
            run, rise = polar(1, 7 + 8 * barrel)
            for reach, bore in ((1.1, 0.24), (2.3, 0.15)):
                self.spar(line(at(0.4, 0.48), at(0.4 + reach * run, 0.48 + reach * rise)),
                          max(1.4, bore * size))
        self.cut(line(at(-0.7, 0.16), at(0.6, 0.16)), 0.7)

    def flak(self, x: float, floor: float, facing: int = -1) -> None:
        self.solid(polygon((x - 4, floor - 1), (x - 5, floor + 3.5), (x + 5, floor + 3.5),
                           (x + 4, floor - 1)) + circle(x, floor + 4, 2.4))
        self.spar(f"M{x} {floor + 4}l{7 * facing} 7", 1.2)

    def director(self, x: float, floor: float) -> None:
        """A rangefinder under a radar aerial."""
        self.solid(f"M{x - 3} {floor - 1}v4h-3v4l2 2h10v-6h-3v-4Z")
        self.spar(f"M{x} {floor + 8}v4m-5 0h10v5h-10Zm0 2.5h10"
                  + rungs((x - 1.7, x + 1.7), floor + 12, floor + 17), 0.7)

    def boat(self, x: float, floor: float) -> None:
        self.solid(f"M{x - 11} {floor + 8.5}q11 -2 22 0q-1 -5 -5 -5h-12q-4 0 -5 5Z")
        self.spar(f"M{x - 10} {floor - 1}v12q2 4 5 0v-3M{x + 10} {floor - 1}v12q-2 4 -5 0v-3", 1)

    def vent(self, x: float, floor: float, height: float = 12) -> None:
        self.solid(f"M{x - 1.5} {floor - 1}v{height - 5}l-3 -1v7q6 0 6 -5v{-height - 1}Z")

    def derrick(self, foot: Point, tip: Point, topping: Point) -> None:
        self.spar(line(foot, tip), 1.8)
        self.spar(line(topping, tip) + "v-9" + circle(tip[0], tip[1] - 10, 1), 0.7)

    def aircraft(self, x: float, y: float, climb: float = 9) -> None:
        """`y` is the height of its wheels."""
        self.elements.append(f'<g transform="translate({x} {y}) rotate({-climb})">')
        self.solid("M-14 5V10L-7 10.6L-5 13.4H1L4 10.4L11 9L13 15H16L17.5 7.5L-4 4Z"
                   + circle(-8, 0.6, 1.7))
        self.spar("M-15.5 1.5V13.5M-8 1L-7 5M14 8V3M-17 7.5H-14", 1.1)
        self.cut("M-9 6.4H0M-4 11.6H0", 0.9)
        self.elements.append("</g>")

    def alpha(self) -> Pixels:
        left = (WIDTH - self.sheer[-1][0]) / 2
        body = (f'<g transform="translate({left} {WATERLINE}) scale(1 -1)">'
                f'{"".join(self.elements)}</g>')
        picture = rasterise(body, (0, 0, WIDTH, HEIGHT), 1)
        return picture[..., 0] * picture[..., 3]
