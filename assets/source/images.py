"""Pictures as arrays: rendering them from SVG, shading them, and saving them as small PNGs."""

import io
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

# Rows, columns and perhaps channels. Colours run from 0 to 1, with straight alpha.
Pixels = NDArray[np.floating[Any]]
# The part of a drawing that a picture shows: left, top, width and height.
View = tuple[float, float, float, float]

SPRITES = Path(__file__).resolve().parents[1] / "sprites"


def rasterise(body: str, view: View, zoom: float) -> Pixels:
    """Renders the part of the SVG elements `body` inside `view`."""
    left, top, width, height = view
    document = (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" '
                f'width="{round(width * zoom)}" height="{round(height * zoom)}" '
                f'stroke-linejoin="round" stroke-linecap="round">{body}</svg>')
    png = subprocess.run(["rsvg-convert"], input=document.encode(), stdout=subprocess.PIPE,
                         check=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), dtype=np.float32) / 255


def rgb(colour: str) -> Pixels:
    return np.array(ImageColor.getrgb(colour), dtype=np.float32) / 255


def mix(base: Pixels, colour: Pixels, amount: Pixels) -> Pixels:
    return base + (colour - base) * amount[..., None]


def graded(value: Pixels, *colours: str, stops: Sequence[float] | None = None) -> Pixels:
    """Maps values on to a scale of colours, which lie at `stops` or else evenly from 0 to 1."""
    places = np.linspace(0, 1, len(colours)) if stops is None else np.array(stops)
    return np.dstack([np.interp(value, places, channel)
                      for channel in np.array([rgb(colour) for colour in colours]).T])


def blur(field: Pixels, sigma: float) -> Pixels:
    return np.asarray(ndimage.gaussian_filter(field, sigma, truncate=3))


def ramp(field: Pixels, low: float, high: float) -> Pixels:
    """Eases from 0 where `field` is `low` to 1 where it is `high`."""
    step = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(step * step * (3 - 2 * step))


def noise(rng: np.random.Generator, like: Pixels, size: float, stretch: float = 1) -> Pixels:
    """Smooth noise of about unit deviation, in blobs `size` tall and `stretch` times as wide."""
    rows, columns = like.shape[:2]
    grid = rng.standard_normal((int(rows / size) + 2, int(columns / size / stretch) + 2))
    coarse = Image.fromarray(grid.astype(np.float32))
    return np.asarray(coarse.resize((columns, rows), Image.Resampling.BICUBIC))


def shrink(image: Pixels, factor: int) -> Pixels:
    """Averages blocks of pixels, weighted by alpha so that edges keep their colour."""
    rows, columns = image.shape[0] // factor, image.shape[1] // factor
    weighted = np.dstack([image[..., :3] * image[..., 3:], image[..., 3]])
    mean = weighted.reshape(rows, factor, columns, factor, 4).mean(axis=(1, 3))
    return np.dstack([mean[..., :3] / np.maximum(mean[..., 3:], 1e-4), mean[..., 3]])


def backed(image: Pixels, colour: str, cover: Pixels) -> Pixels:
    """Puts `colour` behind the image, as thickly as `cover` says."""
    alpha = image[..., 3]
    total = alpha + (1 - alpha) * cover
    return np.dstack([mix(rgb(colour), image[..., :3], alpha / np.maximum(total, 1e-4)), total])


def save(image: Pixels, path: Path, palette: bool = False) -> None:
    """Writes a PNG; `palette` trades exact colours for a third of the size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.rint(np.clip(image, 0, 1) * 255).astype(np.uint8)).save(path, optimize=True)
    if palette:
        subprocess.run(["pngquant", "--force", "--strip", "--nofs", "--speed", "2",
                        "--output", str(path), str(path)], check=True)


def save_white(alpha: Pixels, path: Path) -> None:
    """Writes a mask that is white even where transparent, so filtering leaves no dark fringe."""
    save(np.dstack([np.ones_like(alpha)] * 3 + [alpha]), path)
