"""Remakes sprites/theatre. Run `python3 -m theatre` in assets/source."""

from ships.images import SPRITES, save

from .chart import chart
from .pins import pins


def main() -> None:
    save(chart(), SPRITES / "theatre" / "chart.png", palette=True)
    save(pins(), SPRITES / "theatre" / "pins.png")


if __name__ == "__main__":
    main()
