"""Writes assets/sprites/sea. Run from assets/source as `python3 -m sea`."""

from pathlib import Path

import numpy as np
from PIL import Image

from sea.rain import rain
from sea.spectrum import wave_texture
from sea.still import water

OUTPUT = Path(__file__).resolve().parents[2] / "sprites" / "sea"


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    pictures = {
        "waves": wave_texture(512),
        "water": water(1024),
        "rain": rain(32),
    }
    for name, picture in pictures.items():
        image = Image.fromarray(np.rint(np.clip(picture, 0.0, 1.0) * 255).astype(np.uint8))
        if image.mode == "RGB":
            # One family of blues fits a palette, at less than half the size.
            image = image.quantize(256, method=Image.Quantize.MAXCOVERAGE, kmeans=2)
        image.save(OUTPUT / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
