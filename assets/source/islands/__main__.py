"""Writes assets/sprites/islands. Run from assets/source as `python3 -m islands`."""

from collections.abc import Callable

import numpy as np

from images import SPRITES, save, save_white
from islands.buildings import building
from islands.hills import crag, peak
from islands.plants import canopy, palm
from islands.rocks import rocks
from islands.shore import shore, surf
from noise import Field

OUTPUT = SPRITES / "islands"


def sheet(rows: list[Callable[[int], Field]], shapes: int) -> Field:
    """A row for each kind of thing, in the order that scenery.cpp expects."""
    return np.vstack([np.hstack([make(shape) for shape in range(shapes)]) for make in rows])


def main() -> None:
    save(shore(), OUTPUT / "shore.png")
    save_white(surf(), OUTPUT / "surf.png")
    save(canopy(), OUTPUT / "canopy.png", palette=True)
    save(sheet([peak, crag], 4), OUTPUT / "hills.png", palette=True)
    save(sheet([palm, rocks, building], 8), OUTPUT / "scenery.png")


if __name__ == "__main__":
    main()
