"""A small picture built up in layers. Places and sizes are in pixels of the finished card."""

import numpy as np
from PIL import Image
from scipy import ndimage

from images import SPRITES, Pixels, blur, mix, noise, ramp, rasterise, rgb, shrink
from shapes import Point, Shape

WIDTH, HEIGHT = 384, 216
ZOOM = 2


def sprite(name: str, frame: int = 0, columns: int = 1, rows: int = 1) -> Pixels:
    """One of the game's sprites, or one frame of a sheet."""
    sheet = np.asarray(Image.open(SPRITES / f"{name}.png").convert("RGBA"), np.float32) / 255
    return np.hsplit(np.vsplit(sheet, rows)[frame // columns], columns)[frame % columns]


def stencil(shape: Shape, width: float = 0, dashes: str = "none") -> Pixels:
    """The cover of a filled shape, or of its outline if that has a `width`."""
    style = f'fill="none" stroke="#000" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return rasterise(f'<path d="{shape}" {style if width else ""}/>', (0, 0, WIDTH, HEIGHT),
                     ZOOM)[..., 3]


def laid(image: Pixels, at: Point, width: float, heading: float = 0) -> Pixels:
    """A sprite, scaled and turned, on an empty layer the size of the card."""
    picture = Image.fromarray(np.rint(np.clip(image, 0, 1) * 255).astype(np.uint8))
    size = round(width * ZOOM), round(width * ZOOM * picture.height / picture.width)
    picture = picture.resize(size, Image.Resampling.LANCZOS).rotate(
        -heading, Image.Resampling.BICUBIC, expand=True)
    layer = Image.new("RGBA", (WIDTH * ZOOM, HEIGHT * ZOOM))
    layer.paste(picture, (round(at[0] * ZOOM - picture.width / 2),
                          round(at[1] * ZOOM - picture.height / 2)))
    return np.asarray(layer, np.float32) / 255


class Painting:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.y, self.x = np.indices((HEIGHT * ZOOM, WIDTH * ZOOM), np.float32) / ZOOM
        self.colour: Pixels = np.zeros((*self.x.shape, 3), np.float32)

    def distance(self, at: Point) -> Pixels:
        return np.asarray(np.hypot(self.x - at[0], self.y - at[1]))

    def clouds(self, size: float, stretch: float = 1) -> Pixels:
        """Noise of about unit deviation, with detail down to an eighth of `size`."""
        return np.asarray(np.sum([0.85 * 0.55 ** octave * noise(
            self.rng, self.x, max(1, size * ZOOM / 2 ** octave), stretch)
            for octave in range(4)], axis=0))

    def paint(self, cover: Pixels, colour: str | Pixels) -> None:
        self.colour = mix(self.colour, rgb(colour) if isinstance(colour, str) else colour,
                          np.clip(cover, 0, 1))

    def shadow(self, cover: Pixels, drop: float, depth: float = 0.55) -> None:
        moved = ndimage.shift(cover, drop * ZOOM, order=0, mode="nearest")
        self.colour *= 1 - depth * blur(moved, min(3, 0.6 * drop) * ZOOM)[..., None]

    def lay(self, layer: Pixels, drop: float = 0, light: str = "#ffffff") -> None:
        if drop:
            self.shadow(layer[..., 3], drop)
        self.paint(layer[..., 3], layer[..., :3] * rgb(light))

    def mark(self, cover: Pixels, colour: str) -> None:
        """A line of the plot, edged so that it reads on any water."""
        self.paint(1.5 * blur(cover, 1.2 * ZOOM), "#0c1820")
        self.paint(cover, colour)

    def shine(self, strength: Pixels, colour: str) -> None:
        self.colour = 1 - (1 - self.colour) * np.exp(-strength[..., None] * rgb(colour))

    def glow(self, at: Point, reach: float, colour: str, strength: float = 1) -> None:
        self.shine(strength * np.exp(-(self.distance(at) / reach) ** 2), colour)

    def finished(self) -> Pixels:
        corners = ramp(np.hypot(self.x / WIDTH - 0.46, self.y / HEIGHT - 0.46), 0.35, 0.85)
        colour = self.colour * (1 - 0.35 * corners[..., None])
        return shrink(np.dstack([colour, np.ones_like(corners)]), ZOOM)[..., :3]
