"""The things that a battle is painted with, all seen from above."""

import random

import numpy as np
from scipy import ndimage

from images import blur, graded, ramp
from sea.spectrum import FINE, LONG, SHORT, waves
from sea.still import HEADING
from shapes import Point, ahead, circle, line, polygon
from ships.aircraft import plane
from ships.catalogue import CELL, END_MARGIN, Ship
from ships.lighting import develop, light, surface_of
from ships.navies import BLUE
from ships.relief import Pen, Relief
from ships.yard import Yard

from .painting import HEIGHT, WIDTH, ZOOM, Painting, laid, sprite, stencil

FOAM = "#f0fafa"


class Seascape(Painting):
    def __init__(self, seed: int, sun: Point, *tones: str) -> None:
        """Open water in `tones`, darkest first, which is brightest about `sun`."""
        super().__init__(seed)
        bands = (LONG.repeated(0.8, HEADING), SHORT.repeated(0.8, HEADING),
                 FINE.repeated(2.4, HEADING))
        tilt = np.sum([waves(1024, band).imag for band in bands], axis=0)
        self.waves = (tilt / np.std(tilt))[:HEIGHT * ZOOM, :WIDTH * ZOOM]
        glare = np.exp(-(self.distance(sun) / 210) ** 2)
        self.colour = graded(0.24 + 0.4 * glare + (0.055 + 0.07 * glare) * self.waves
                             + 0.02 * self.clouds(60), *tones)

    def grid(self, cell: int, corner: Point, strength: float) -> None:
        columns = "".join(f"M{corner[0] + x} 0V{HEIGHT}" for x in range(0, WIDTH, cell))
        rows = "".join(f"M0 {corner[1] + y}H{WIDTH}" for y in range(0, HEIGHT, cell))
        self.paint(strength * stencil(columns + rows, 1.4), FOAM)

    def wake(self, start: Point, end: Point, width: float) -> None:
        """Churned water that spreads and fades from `start`."""
        course = complex(*end) - complex(*start)
        local = (self.x + 1j * self.y - complex(*start)) / course
        across = np.abs(local.imag * abs(course)) / (width * (0.5 + 0.7 * np.abs(local.real)))
        body = ramp(across, 1, 0.2) * ramp(local.real, -0.03, 0.02) * ramp(local.real, 1, 0)
        self.paint(body * (0.25 + 0.7 * ramp(self.clouds(3) + 1.5 * body, 0, 1.6)), FOAM)

    def ship(self, name: str, at: Point, length: float, heading: float,
             exposure: float = 1) -> None:
        hull = laid(sprite(f"ships/{name}") * (exposure, exposure, exposure, 1), at,
                    length, heading)
        away = ndimage.distance_transform_edt(hull[..., 3] < 0.5) / ZOOM / (1.5 + length / 60)
        self.paint(0.7 * ramp(away + 0.35 * self.clouds(3), 1.3, 0) * ramp(away, 2, 1), FOAM)
        self.lay(hull, 1 + length / 90)

    def fire(self, at: Point, size: float, frame: int, glare: float = 1.1) -> None:
        self.glow(at, 0.55 * size, "#ff6a14", glare)
        self.lay(laid(sprite("effects/fireball", frame, 8, 4), at, size, self.rng.uniform(0, 40)))

    def smoke(self, start: Point, end: Point, size: float) -> None:
        for along in np.linspace(1, 0, 7):
            x, y = np.add(start, along * np.subtract(end, start)) + self.rng.normal(0, 2, 2)
            puff = laid(sprite("effects/fireball", 23, 8, 4), (x, y), size * (0.6 + 0.7 * along),
                        self.rng.uniform(0, 360))
            self.paint(puff[..., 3] * (0.9 - 0.7 * along), puff[..., :3])

    def splash(self, at: Point, radius: float) -> None:
        away = self.distance(at) / radius
        bearing = np.arctan2(self.y - at[1], self.x - at[0])
        jets = np.interp(bearing, np.linspace(-np.pi, np.pi, 46), self.rng.normal(0, 0.2, 46))
        spray = self.clouds(2.5)
        self.paint(0.6 * ramp(np.abs(away - 1.1) + 0.04 * spray, 0.11, 0), FOAM)
        plume = ramp(away * (1 + jets) + 0.1 * spray, 0.95, 0.5) * ramp(away, 1.4, 1)
        self.shadow(plume, 5, 0.5)
        down, across = np.gradient(blur(0.25 * self.clouds(6) - 3 * away ** 2, 1.5))
        self.paint(plume, graded(0.72 + 1.8 * (down + across), "#7fa4bc", "#d4e8f0", "#ffffff"))

    def tracer(self, start: Point, end: Point) -> None:
        heading = float(np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0])))
        streak = stencil(polygon(start, ahead(end, heading - 90, 2.4), ahead(end, heading, 7),
                                 ahead(end, heading + 90, 2.4)))
        self.shine(3.5 * blur(streak, 3 * ZOOM), "#ff9a30")
        self.paint(streak, "#fffbe0")

    def gunsight(self, at: Point, radius: float, colour: str) -> None:
        ticks = "".join(line(ahead(at, angle, 0.55 * radius), ahead(at, angle, 1.35 * radius))
                        for angle in range(0, 360, 90))
        self.mark(stencil(circle(*at, radius) + ticks + circle(*at, 1), 3.8), colour)

    def island(self, *hills: tuple[float, float, float]) -> None:
        """Land about some hills, each an x, a y and a radius."""
        inland = np.max([radius - self.distance((x, y)) for x, y, radius in hills], axis=0)
        inland = blur(inland, 5 * ZOOM) + 2.6 * self.clouds(22)
        self.paint(0.9 * ramp(inland, -26, -2), graded(
            ramp(inland + 1.5 * self.waves, -24, 2), "#1672a8", "#25b0bc", "#8ae0cc"))
        self.paint(0.7 * ramp(np.abs(inland + 2) + self.clouds(3), 1.6, 0), FOAM)
        self.paint(ramp(inland, -0.5, 0.5), graded(ramp(inland, 0, 3), "#c8b484", "#f0e2b4"))
        trees = laid(sprite("islands/canopy"), (WIDTH / 2, HEIGHT / 2), WIDTH)
        forest = ramp(inland + 9 * trees[..., 1], 8, 9)
        self.shadow(forest, 1.5)
        self.paint(forest, trees[..., :3])
        for index, (x, y, radius) in enumerate(hills):
            self.lay(laid(sprite("islands/hills", index + 1, 4, 2), (x, y), 1.75 * radius))

    def bomber(self, at: Point, span: float, heading: float) -> None:
        frame, relief = Ship("patrol", 1), Relief()
        plane(Pen(relief).at(CELL / 2 - END_MARGIN, turn=heading, scale=4),
              Yard(frame, BLUE, False, random.Random(0)))
        surface = surface_of(relief, frame.view)
        layer = laid(develop(light(surface, self.rng), surface.alpha), at, span)
        self.shadow(layer[..., 3], 13, 0.45)
        self.lay(layer, 1)
