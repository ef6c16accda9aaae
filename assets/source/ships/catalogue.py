"""Which ships exist, and the frame they are drawn in."""

import zlib
from dataclasses import dataclass

from images import View

CELL = 160
END_MARGIN = 8
SUPERSAMPLING = 3

LENGTHS = {
    "carrier": (4, 5, 6, 8, 12),
    "battleship": (3, 4, 5, 6),
    "cruiser": (2, 3, 4),
    "destroyer": (2, 3, 4),
    "submarine": (2, 3, 4),
    "patrol": (1, 2),
    "transport": (2, 3, 4),
}


@dataclass(frozen=True)
class Ship:
    """A class at one length. Drawings put x = 0 at the stern and y = 0 on the keel."""

    kind: str
    cells: int

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.cells}"

    @property
    def length(self) -> float:
        return self.cells * CELL - 2 * END_MARGIN

    @property
    def view(self) -> View:
        """What her sprite shows."""
        return -END_MARGIN, -CELL / 2, self.cells * CELL, CELL

    @property
    def seed(self) -> int:
        # Unlike hash(), a checksum is the same in every run.
        return zlib.crc32(self.name.encode())


SHIPS = [Ship(kind, cells) for kind, lengths in LENGTHS.items() for cells in lengths]
