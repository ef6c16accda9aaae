"""Remakes sprites/frame. Run `python3 -m frame` in assets/source."""

from images import SPRITES, save, save_white

from . import surfaces
from .chart import chart
from .edges import EDGES
from .fittings import FITTINGS
from .pencil import MARKS, waxy

FOLDER = SPRITES / "frame"


def main() -> None:
    for surface in (surfaces.steel, surfaces.brass, surfaces.paper):
        save(surface(), FOLDER / f"{surface.__name__}.png")
    for name, edge in EDGES.items():
        save(edge(), FOLDER / f"{name}-edge.png")
    for name, fitting in FITTINGS.items():
        save(fitting(), FOLDER / f"{name}.png")
    for name, mark in MARKS.items():
        save_white(waxy(*mark), FOLDER / f"pencil-{name}.png")
    save(chart(), FOLDER / "chart.png", palette=True)


if __name__ == "__main__":
    main()
