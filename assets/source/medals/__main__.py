"""Remakes sprites/medals. Run `python3 -m medals [NAME...]` in assets/source."""

import argparse

from command_line import parse_names
from images import SPRITES, save

from .catalogue import MEDALS
from .mounting import hung, mission_star


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m medals", description=__doc__)
    for name in parse_names(parser, [*MEDALS, "star"]).names:
        path = SPRITES / "medals" / f"{name}.png"
        if name == "star":
            save(mission_star(), path)
        else:
            save(hung(MEDALS[name]), path, palette=True)


if __name__ == "__main__":
    main()
