"""Remakes the game's audio files. Needs numpy, scipy and oggenc."""

import argparse
import shutil
from pathlib import Path

from .catalogue import CATALOGUE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"what to make (default: all): {', '.join(CATALOGUE)}")
    parser.add_argument("--assets", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the directory that receives sounds/, music/ and ambience/")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in CATALOGUE]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if shutil.which("oggenc") is None:
        parser.error("oggenc was not found; install vorbis-tools")
    for name in arguments.names or CATALOGUE:
        print(name, flush=True)
        CATALOGUE[name].write(name, arguments.assets)


if __name__ == "__main__":
    main()
