"""Writes assets/sprites/sea. Run from assets/source as `python3 -m sea`."""

from pathlib import Path

import numpy as np
from PIL import Image

from noise import Field, smoothstep
from sea.rain import rain
from sea.spectrum import ripple_texture, wave_texture
from sea.still import still_waves
from sea.wake import foam_bands

OUTPUT = Path(__file__).resolve().parents[2] / "sprites" / "sea"


def soft_line(breadth: int) -> Field:
    """A white line from left to right, with edges that fade."""
    alpha = smoothstep(0.9, 0.1, np.abs(np.linspace(-1.0, 1.0, breadth)))
    return np.dstack([np.ones((breadth, 1)), alpha[:, np.newaxis]])


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    pictures = {
        "waves": wave_texture(512),
        "ripples": ripple_texture(512),
        "calm": still_waves(1024, swell=0.28, whitecaps=0.0),
        "rough": still_waves(1024, swell=0.5, whitecaps=1.0),
        "wake": foam_bands(768, 96),
        "contour": soft_line(16),
        "rain": rain(32),
    }
    for name, picture in pictures.items():
        image = Image.fromarray(np.rint(np.clip(picture, 0.0, 1.0) * 255).astype(np.uint8))
        image.save(OUTPUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
