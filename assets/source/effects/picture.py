"""Building pictures. They hold premultiplied RGBA, from 0 to 1, until straightened."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from noise import Field, smoothstep

WHITE = (1.0, 1.0, 1.0)
# Coarser steps of colour pass unseen in these noisy pictures, and compress far better.
COLOUR_LEVELS = 85


def centred_axis(pixels: int) -> Field:
    """The centres of a row of pixels that spans -1 to 1."""
    return np.asarray((np.arange(pixels) + 0.5) * 2.0 / pixels - 1.0)


def centred_grid(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel, each from -1 to 1, with y running down."""
    x, y = np.meshgrid(centred_axis(width), centred_axis(height))
    return x, y


def paint(colour: ArrayLike, alpha: Field) -> Field:
    """A layer in one colour, or in a colour for each pixel."""
    cover = np.clip(alpha, 0.0, 1.0)[..., np.newaxis]
    return np.concatenate([np.clip(colour, 0.0, 1.0) * cover, cover], axis=-1)


def layered(*layers: Field) -> Field:
    """Lay pictures over one another, the first at the bottom."""
    result = layers[0]
    for layer in layers[1:]:
        result = layer + result * (1.0 - layer[..., 3:])
    return result


def shrunk(picture: Field, factor: int) -> Field:
    """Average blocks of pixels, to smooth the edges of something drawn oversize."""
    height, width, channels = picture.shape
    blocks = picture.reshape(height // factor, factor, width // factor, factor, channels)
    return np.asarray(blocks.mean(axis=(1, 3)))


def sheet(frames: Sequence[Field], columns: int) -> Field:
    """Frames in row order, each with a clear margin so filtering never reaches a neighbour."""
    cells = [_with_margin(frame) for frame in frames]
    return np.vstack([np.hstack(cells[row:row + columns]) for row in range(0, len(cells), columns)])


def straightened(picture: Field) -> Field:
    """The picture with straight alpha, ready to be saved."""
    alpha = picture[..., 3:]
    colour = np.rint(picture[..., :3] / np.maximum(alpha, 1e-6) * COLOUR_LEVELS) / COLOUR_LEVELS

    # Clear pixels take the nearest visible colour, or filtering would draw a dark fringe.
    nearest = ndimage.distance_transform_edt(alpha[..., 0] < 0.5 / 255, return_distances=False,
                                             return_indices=True)
    return np.dstack([colour[tuple(nearest)], alpha])


def _with_margin(frame: Field) -> Field:
    height, width, _ = frame.shape
    x, y = centred_grid(width, height)
    pixels_inside = np.minimum((1 - np.abs(x)) * width, (1 - np.abs(y)) * height) / 2
    return frame * smoothstep(0.5, 3.5, pixels_inside)[..., np.newaxis]
