"""What stands on the centreline of each gun ship, from stern to bow."""

from enum import Enum, auto


class Station(Enum):
    AFT_GUN = auto()
    RAISED_AFT_GUN = auto()
    AFT_CONTROL = auto()
    FLAK = auto()
    BOATS = auto()
    CATAPULT = auto()
    TORPEDOES = auto()
    FUNNEL = auto()
    GREAT_FUNNEL = auto()
    BRIDGE = auto()
    RAISED_GUN = auto()
    GUN = auto()


# Turrets take their traditional letters: A and B forward, X and Y aft.
_LEGEND = {
    "Y": Station.AFT_GUN, "X": Station.RAISED_AFT_GUN, "B": Station.RAISED_GUN, "A": Station.GUN,
    "control": Station.AFT_CONTROL, "flak": Station.FLAK, "boats": Station.BOATS,
    "catapult": Station.CATAPULT, "tubes": Station.TORPEDOES, "funnel": Station.FUNNEL,
    "trunk": Station.GREAT_FUNNEL, "bridge": Station.BRIDGE,
}

# Each ship as Blue builds it, then as Red does.
_LAYOUTS = {
    "battleship-3": ("Y funnel bridge B A", "Y funnel bridge B A"),
    "battleship-4": ("Y control funnel flak funnel bridge B A", "Y control boats trunk bridge B A"),
    "battleship-5": ("Y X control boats funnel flak funnel bridge B A",
                     "Y X control boats flak trunk flak bridge B A"),
    "battleship-6": ("Y X control flak catapult funnel boats flak funnel flak bridge B A",
                     "Y X control catapult boats funnel flak trunk flak bridge B A"),
    "cruiser-2": ("Y funnel bridge A", "Y funnel bridge A"),
    "cruiser-3": ("Y catapult funnel funnel bridge B A",
                  "Y X catapult trunk bridge B A"),
    "cruiser-4": ("Y X control catapult boats funnel flak funnel bridge B A",
                  "Y X control catapult tubes funnel trunk bridge B A"),
    "destroyer-2": ("Y tubes funnel bridge A", "Y tubes funnel bridge A"),
    "destroyer-3": ("Y X tubes funnel tubes funnel bridge A",
                    "Y flak tubes funnel tubes funnel bridge A"),
    "destroyer-4": ("Y X control flak tubes funnel tubes boats funnel flak bridge B A",
                    "Y X control tubes tubes funnel tubes flak trunk bridge B A"),
}

# Deck length that each needs, at battleship scale.
_ROOM = {
    Station.AFT_GUN: 54, Station.RAISED_AFT_GUN: 56, Station.AFT_CONTROL: 40, Station.FLAK: 24,
    Station.BOATS: 34, Station.CATAPULT: 62, Station.TORPEDOES: 62, Station.FUNNEL: 46,
    Station.GREAT_FUNNEL: 68, Station.BRIDGE: 68, Station.RAISED_GUN: 56, Station.GUN: 54,
}

GUNS = (Station.AFT_GUN, Station.RAISED_AFT_GUN, Station.RAISED_GUN, Station.GUN)


def arrange(name: str, imperial: bool, start: float, end: float) -> list[tuple[Station, float]]:
    """The ship's stations and their centres, sharing the deck from `start` to `end`."""
    stations = [_LEGEND[word] for word in _LAYOUTS[name][imperial].split()]
    stretch = (end - start) / sum(_ROOM[station] for station in stations)
    placed = []
    for station in stations:
        placed.append((station, start + _ROOM[station] * stretch / 2))
        start += _ROOM[station] * stretch
    return placed
