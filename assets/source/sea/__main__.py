"""Writes assets/sprites/sea. Run from assets/source as `python3 -m sea`."""

from images import SPRITES, save
from sea.rain import rain
from sea.spectrum import ripple_texture, wave_texture
from sea.still import still_waves
from sea.wake import foam_bands


def main() -> None:
    pictures = {
        "waves": wave_texture(512),
        "ripples": ripple_texture(512),
        "calm": still_waves(1024, swell=0.28, whitecaps=0.0),
        "rough": still_waves(1024, swell=0.5, whitecaps=1.0),
        "wake": foam_bands(768, 96),
        "rain": rain(32),
    }
    for name, picture in pictures.items():
        save(picture, SPRITES / "sea" / f"{name}.png")


if __name__ == "__main__":
    main()
