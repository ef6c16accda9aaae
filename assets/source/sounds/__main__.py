"""Remakes the game's audio files. Needs numpy, scipy and oggenc."""

import argparse
import shutil
from pathlib import Path

from command_line import parse_names

from .catalogue import CATALOGUE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m sounds", description=__doc__)
    parser.add_argument("--assets", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the directory that receives sounds/, music/ and ambience/")
    arguments = parse_names(parser, CATALOGUE)
    if shutil.which("oggenc") is None:
        parser.error("oggenc was not found; install vorbis-tools")
    for name in arguments.names:
        print(name, flush=True)
        CATALOGUE[name].write(name, arguments.assets)


if __name__ == "__main__":
    main()
