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


def cell_light(size: int) -> Field:
    """A white square with round corners, in a glow of its own, for the heat map."""
    across = np.abs(np.linspace(-1.0, 1.0, size)) ** 5
    out = np.add.outer(across, across) ** 0.2
    alpha = 0.62 * smoothstep(0.67, 0.62, out) + 0.38 * smoothstep(1.0, 0.4, out)
    return np.dstack([np.ones((size, size)), alpha])


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    pictures = {
        "waves": wave_texture(512),
        "ripples": ripple_texture(512),
        "calm": still_waves(1024, swell=0.28, whitecaps=0.0),
        "rough": still_waves(1024, swell=0.5, whitecaps=1.0),
        "wake": foam_bands(768, 96),
        "light": cell_light(96),
        "rain": rain(32),
    }
    for name, picture in pictures.items():
        image = Image.fromarray(np.rint(np.clip(picture, 0.0, 1.0) * 255).astype(np.uint8))
        image.save(OUTPUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
