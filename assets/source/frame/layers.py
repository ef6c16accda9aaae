"""Builds a picture from translucent layers, as a painter would."""

import numpy as np

from images import Pixels, blur, rgb


def blank(rows: int, columns: int) -> Pixels:
    return np.zeros((rows, columns, 4), dtype=np.float32)


def painted(picture: Pixels, colour: str, cover: Pixels) -> Pixels:
    """Lays `colour` over the picture, as thickly as `cover` says."""
    alpha = np.clip(cover, 0, 1)[..., None]
    beneath = picture[..., 3:] * (1 - alpha)
    total = alpha + beneath
    return np.dstack([(rgb(colour) * alpha + picture[..., :3] * beneath) / np.maximum(total, 1e-5),
                      total])


def facing_light(height: Pixels) -> Pixels:
    """Positive on slopes that face the lamp at the top left, negative on those that turn away."""
    down, across = np.gradient(height)
    return np.asarray(0.55 * across + 0.83 * down)


def shadow_of(mask: Pixels, drop: float, softness: float) -> Pixels:
    return blur(np.roll(mask, (round(drop), round(drop * 0.55)), axis=(0, 1)), softness)
