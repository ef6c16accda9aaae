"""How each transport's deck is shared out between her poop and her forecastle."""

from dataclasses import dataclass
from enum import Enum

from .catalogue import Ship

POOP = 44
FORECASTLE = 54


class Use(Enum):
    ISLAND = "island"
    MAST = "mast"
    BATTENED = "battened"
    OPEN = "open"
    LORRIES = "lorries"
    BARGES = "barges"


@dataclass(frozen=True)
class Bay:
    use: Use
    x: float
    length: float

    @property
    def is_hold(self) -> bool:
        return self.use not in (Use.ISLAND, Use.MAST)


# From stern to bow, as Blue loads her and then as Red does.
_PLANS = {
    2: ("mast battened island open mast", "mast open island battened mast"),
    3: ("battened mast lorries island open mast battened",
        "battened mast open island barges mast battened"),
    4: ("battened mast barges open mast island lorries mast battened",
        "battened mast lorries open mast island barges mast battened"),
}


def stow(ship: Ship, imperial: bool) -> list[Bay]:
    """The bays, stern first. The holds share whatever the island and the masts leave."""
    uses = [Use(word) for word in _PLANS[ship.cells][imperial].split()]
    fixed = {Use.ISLAND: 36 + 20 * ship.cells, Use.MAST: 14}
    spare = ship.length - POOP - FORECASTLE - sum(fixed.get(use, 0) for use in uses)
    hold = spare / sum(use not in fixed for use in uses)
    bays = []
    start: float = POOP
    for use in uses:
        length = fixed.get(use, hold)
        bays.append(Bay(use, start + length / 2, length))
        start += length
    return bays


def derricks(bays: list[Bay]) -> list[tuple[Bay, Bay]]:
    """Each mast, with each hold that it works."""
    return [(mast, hold) for pair in zip(bays, bays[1:]) for mast, hold in (pair, pair[::-1])
            if mast.use is Use.MAST and hold.is_hold]
