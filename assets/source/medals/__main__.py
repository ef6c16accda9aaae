"""Remakes sprites/medals. Run `python3 -m medals [NAME...]` in assets/source."""

import argparse

from images import SPRITES, save

from .catalogue import MEDALS
from .mounting import hung, mission_star


def main() -> None:
    known = [*MEDALS, "star"]
    parser = argparse.ArgumentParser(prog="python3 -m medals", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"what to make (default: all): {', '.join(known)}")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such medal: {', '.join(unknown)}")
    for name in names or known:
        path = SPRITES / "medals" / f"{name}.png"
        if name == "star":
            save(mission_star(), path)
        else:
            save(hung(MEDALS[name]), path, palette=True)


if __name__ == "__main__":
    main()
