"""Writes assets/sprites/sea. Run from assets/source as `python3 -m sea`."""

from pathlib import Path

import numpy as np
from PIL import Image

from sea.rain import rain
from sea.spectrum import ripple_texture, wave_texture
from sea.still import still_waves
from sea.wake import foam_bands

OUTPUT = Path(__file__).resolve().parents[2] / "sprites" / "sea"


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    pictures = {
        "waves": wave_texture(512),
        "ripples": ripple_texture(512),
        "calm": still_waves(1024, swell=0.28, whitecaps=0.0),
        "rough": still_waves(1024, swell=0.5, whitecaps=1.0),
        "wake": foam_bands(768, 96),
        "rain": rain(32),
    }
    for name, picture in pictures.items():
        image = Image.fromarray(np.rint(np.clip(picture, 0.0, 1.0) * 255).astype(np.uint8))
        image.save(OUTPUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
