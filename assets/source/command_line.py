"""The command line of a generator that can remake just some of its files."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection


def parse_names(parser: ArgumentParser, known: Collection[str]) -> Namespace:
    """The arguments, with `names` holding those of `known` that were asked for, or all of them."""
    choices = ", ".join(known)
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(known),
                        help=f"what to make (default: all): {choices}")
    arguments = parser.parse_args()
    unknown = [name for name in arguments.names if name not in known]
    if unknown:
        parser.error(f"unknown name: {', '.join(unknown)}; choose from {choices}")
    return arguments
