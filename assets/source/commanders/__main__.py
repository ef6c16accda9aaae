"""Remakes sprites/commanders and flagships. Run `python3 -m commanders` in assets/source."""

from emblems.metalwork import cast, mounted
from ships.images import SPRITES, save, save_white

from .fiddler import fiddler
from .flagships import battleship, carrier, cruiser, destroyer, transport, trawler
from .gooney import gooney
from .kraken import kraken
from .mako import mako
from .unknown import unknown
from .weaver import weaver

COMMANDERS = {
    "gooney": (gooney, trawler),
    "fiddler": (fiddler, destroyer),
    "mako": (mako, cruiser),
    "weaver": (weaver, carrier),
    "kraken": (kraken, battleship),
    "unknown": (unknown, transport),
}
# A little more than a badge needs, to leave room for its shadow.
BADGE_EXTENT = (210, 210)


def main() -> None:
    for name, (badge, flagship) in COMMANDERS.items():
        save(mounted(cast(badge(), 256, BADGE_EXTENT), 1, 2),
             SPRITES / "commanders" / f"{name}.png")
        save_white(flagship().alpha(), SPRITES / "flagships" / f"{name}.png")


if __name__ == "__main__":
    main()
