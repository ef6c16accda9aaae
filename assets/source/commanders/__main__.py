"""Remakes sprites/commanders and flagships. Run `python3 -m commanders` in assets/source."""

from emblems.metalwork import cast, mounted
from ships.images import SPRITES, save

from .fiddler import fiddler
from .gooney import gooney
from .kraken import kraken
from .mako import mako
from .unknown import unknown
from .weaver import weaver

BADGES = (gooney, fiddler, mako, weaver, kraken, unknown)
# A little more than a badge needs, to leave room for its shadow.
BADGE_EXTENT = (210, 210)


def main() -> None:
    for badge in BADGES:
        save(mounted(cast(badge(), 256, BADGE_EXTENT), 1, 2),
             SPRITES / "commanders" / f"{badge.__name__}.png")


if __name__ == "__main__":
    main()
