"""Remakes the badges and flagships. Run `python3 -m commanders [NAME ...]` in assets/source."""

import argparse

from command_line import parse_names
from emblems.metalwork import cast, mounted
from images import SPRITES, save, save_white

from .automaton import automaton
from .fiddler import fiddler
from .flagships import (battlecruiser, battleship, carrier, cruiser, destroyer, light_carrier,
                        monitor, radio_ship, seaplane_tender, submarine, transport, trawler)
from .gooney import gooney
from .kraken import kraken
from .limpet import limpet
from .mako import mako
from .moray import moray
from .pelican import pelican
from .petrel import petrel
from .remora import remora
from .unknown import unknown
from .weaver import weaver

COMMANDERS = {
    "gooney": (gooney, trawler),
    "fiddler": (fiddler, destroyer),
    "mako": (mako, cruiser),
    "weaver": (weaver, carrier),
    "kraken": (kraken, battleship),
    "limpet": (limpet, monitor),
    "moray": (moray, submarine),
    "pelican": (pelican, seaplane_tender),
    "remora": (remora, battlecruiser),
    "petrel": (petrel, light_carrier),
    "automaton": (automaton, radio_ship),
    "unknown": (unknown, transport),
}
# A little more than a badge needs, to leave room for its shadow.
BADGE_EXTENT = (210, 210)
# These badges are saved with a palette, at a third of the size.
PALETTED = ("limpet", "moray", "pelican", "remora", "petrel")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m commanders", description=__doc__)
    for name in parse_names(parser, COMMANDERS).names:
        badge, flagship = COMMANDERS[name]
        save(mounted(cast(badge(), 256, BADGE_EXTENT), 1, 2),
             SPRITES / "commanders" / f"{name}.png", palette=name in PALETTED)
        save_white(flagship().alpha(), SPRITES / "flagships" / f"{name}.png")


if __name__ == "__main__":
    main()
