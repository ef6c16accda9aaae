"""Remakes assets/sprites/ships. Run `python3 -m ships [NAME ...]` from assets/source."""

import argparse
import random

import numpy as np

from command_line import parse_names
from images import SPRITES, save, save_white

from .carrier import build_carrier
from .catalogue import SHIPS, Ship
from .foam import foam
from .gunships import build_gunship
from .lighting import Surface, develop, light, surface_of
from .navies import NAVIES, Navy
from .patrol import build_patrol_boat
from .pictograms import pictogram
from .relief import Pen, Relief
from .submarine import build_submarine
from .transport import build_transport
from .wreck import wreck
from .yard import Yard

OUTPUT = SPRITES / "ships"
BUILDERS = {
    "carrier": build_carrier,
    "battleship": build_gunship,
    "cruiser": build_gunship,
    "destroyer": build_gunship,
    "submarine": build_submarine,
    "patrol": build_patrol_boat,
    "transport": build_transport,
}


def _model(ship: Ship, navy: Navy, wrecked: bool) -> Surface:
    relief = Relief()
    BUILDERS[ship.kind](Pen(relief), Yard(ship, navy, wrecked, random.Random(ship.seed)))
    return surface_of(relief, ship.view)


def _write_sprites(ship: Ship, navy: Navy) -> None:
    rng = np.random.default_rng([ship.seed, navy.imperial])
    folder = OUTPUT / navy.name
    afloat = _model(ship, navy, wrecked=False)
    sprite = develop(light(afloat, rng), afloat.alpha)
    save(sprite, folder / f"{ship.name}.png", palette=True)
    save_white(foam(sprite, rng), folder / f"{ship.name}-foam.png")
    sunk = wreck(_model(ship, navy, wrecked=True), ship, rng)
    save(sunk, folder / f"{ship.name}-wreck.png", palette=True)


def main() -> None:
    known = {ship.name: ship for ship in SHIPS}
    parser = argparse.ArgumentParser(prog="python3 -m ships", description=__doc__)
    for name in parse_names(parser, known).names:
        print(name, flush=True)
        save_white(pictogram(known[name]), OUTPUT / "outline" / f"{name}.png")
        for navy in NAVIES:
            _write_sprites(known[name], navy)


if __name__ == "__main__":
    main()
