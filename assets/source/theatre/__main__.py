"""Remakes sprites/theatre. Run `python3 -m theatre` in assets/source."""

from scipy import ndimage

from images import SPRITES, save

from .chart import chart
from .pins import pins


def main() -> None:
    whole = chart()
    save(whole, SPRITES / "theatre" / "chart.png", palette=True)
    # A small window would need four times the memory to read the whole one, and show no more.
    save(ndimage.zoom(ndimage.gaussian_filter(whole, (0.5, 0.5, 0)), (0.5, 0.5, 1)),
         SPRITES / "theatre" / "chart-small.png", palette=True)
    save(pins(), SPRITES / "theatre" / "pins.png")


if __name__ == "__main__":
    main()
