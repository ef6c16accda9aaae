"""Side profiles for fleet lists, bold enough for 22 pixels a cell. Heights run upwards."""

from images import Pixels, rasterise
from shapes import Shape, line, polygon, spaced

from .catalogue import CELL, END_MARGIN, Ship
from .layouts import GUNS, Station, arrange
from .stowage import FORECASTLE, POOP, Use, derricks, stow


def _tower(x: float, width: float, top: float, rake: float = 0, taper: float = 0) -> Shape:
    return polygon((x - width / 2, 12), (x + width / 2, 12), (x + width / 2 - taper - rake, top),
                   (x - width / 2 + taper - rake, top))


def _hull(length: float, freeboard: float, sheer: float) -> Shape:
    return polygon((14, 4), (length - 34, 4), (length, freeboard + sheer),
                   (length * 0.72, freeboard), (0, freeboard))


def _gun(x: float, deck: float, size: float, facing: int) -> list[Shape]:
    top = deck + 22 * size
    house = polygon((x - 22 * size * facing, 12), (x + 22 * size * facing, 12),
                    (x + 22 * size * facing, deck), (x + 14 * size * facing, top),
                    (x - 20 * size * facing, top))
    return [house, line((x, top - 11 * size), (x + 52 * size * facing, top + 5 * size))]


def _station(station: Station, x: float, deck: float, size: float) -> list[Shape]:
    if station in GUNS:
        raised = station in (Station.RAISED_GUN, Station.RAISED_AFT_GUN)
        facing = 1 if station in (Station.GUN, Station.RAISED_GUN) else -1
        return _gun(x, deck + (22 * size if raised else 0), size, facing)
    if station is Station.BRIDGE:
        return [_tower(x, 66 * size, deck + 42 * size), _tower(x, 40 * size, deck + 68 * size),
                line((x - 6, deck), (x - 6, deck + 108 * size)),
                line((x - 20, deck + 88 * size), (x + 8, deck + 88 * size))]
    if station is Station.FUNNEL:
        return [_tower(x + 4, 30 * size, deck + 62 * size, rake=10)]
    if station is Station.AFT_CONTROL:
        return [_tower(x, 34 * size, deck + 40 * size), line((x, deck), (x, deck + 76 * size))]
    return [_tower(x, 56 * size, deck + 14 * size)]


def _gunship(ship: Ship) -> list[Shape]:
    deck, size = (44, 1.0) if ship.kind == "battleship" else (33, 0.8)
    shapes = [_hull(ship.length, deck, 12)]
    for station, x in arrange(ship.name, False, ship.length * 0.12, ship.length * 0.82):
        shapes += _station(station, x, deck, size)
    return shapes


def _destroyer(ship: Ship) -> list[Shape]:
    """Low aft, with a stepped forecastle and everything raked."""
    length, bridge = ship.length, ship.length * 0.66
    shapes = [polygon((8, 4), (length - 36, 4), (length, 46), (bridge - 26, 36),
                      (bridge - 36, 22), (0, 22)),
              _tower(bridge, 40, 66, taper=4), line((bridge - 12, 40), (bridge - 26, 106)),
              *_gun(bridge + 50, 39, 0.66, 1), *_gun(48, 22, 0.66, -1)]
    for x in spaced(length * 0.3, bridge - 20, 72):
        shapes += [_tower(x + 10, 20, 64, rake=16), line((x - 44, 33), (x - 18, 33))]
    return shapes


def _carrier(ship: Ship) -> list[Shape]:
    length, island = ship.length, ship.length * 0.58
    shapes = [polygon((34, 4), (length - 60, 4), (length - 22, 44), (length - 70, 44),
                      (length - 70, 60), (44, 60), (44, 40), (18, 40)),
              polygon((0, 58), (length, 58), (length, 66), (0, 66)),
              _tower(island, 104, 90), _tower(island + 22, 38, 114),
              _tower(island - 24, 28, 116, rake=8), line((island + 20, 90), (island + 20, 148))]
    for x in spaced(30, island - 80, 88):
        shapes += [polygon((x - 28, 96), (x - 18, 85), (x + 4, 92), (x + 26, 90), (x + 26, 80),
                           (x - 26, 79)), line((x + 12, 80), (x + 14, 66))]
    return shapes


def _submarine(ship: Ship) -> list[Shape]:
    length, tower = ship.length, ship.length * 0.52
    return [f"M0 4H{length - 22}Q{length} 12 {length} 36L{length * 0.3} 30Q30 26 0 4Z",
            _tower(tower, 66, 72, taper=7), _tower(tower - 30, 56, 50),
            line((tower + 6, 60), (tower + 6, 112), (tower + 18, 112)),
            line((tower - 12, 60), (tower - 12, 94)),
            line((tower + 66, 30), (tower + 66, 48)), line((tower + 58, 46), (tower + 92, 54))]


def _patrol(ship: Ship) -> list[Shape]:
    cabin = ship.length * 0.48
    shapes = [_hull(ship.length, 28, 12), _tower(cabin, 58, 62, rake=4, taper=9),
              line((cabin - 8, 50), (cabin - 16, 96)), line((18, 28), (18, 44), (4, 52))]
    if ship.cells > 1:
        shapes += [*_gun(cabin + 72, 30, 0.7, 1), _tower(cabin - 52, 22, 62, rake=8)]
    return shapes


def _transport(ship: Ship) -> list[Shape]:
    """Three islands on a deep hull, under masts with their derricks topped up."""
    length, bays = ship.length, stow(ship, False)
    shapes = [polygon((22, 4), (length - 20, 4), (length, 58), (length - FORECASTLE + 8, 54),
                      (length - FORECASTLE + 4, 38), (POOP, 38), (POOP - 4, 52), (0, 52), (4, 28)),
              line((28, 52), (28, 66), (6, 72))]
    for bay in bays:
        if bay.use is Use.ISLAND:
            shapes += [_tower(bay.x, bay.length - 8, 68), _tower(bay.x - 12, 22, 112, rake=3),
                       _tower(bay.x + bay.length / 2 - 16, 24, 88)]
        elif bay.use is Use.MAST:
            shapes.append(line((bay.x, 38), (bay.x, 132)))
        else:
            shapes.append(_tower(bay.x, bay.length - 30, 47))
    return shapes + [line((mast.x, 54), (mast.x + 1.1 * (hold.x - mast.x), 102))
                     for mast, hold in derricks(bays)]


def pictogram(ship: Ship) -> Pixels:
    """Alpha at half resolution."""
    draw = {"carrier": _carrier, "destroyer": _destroyer,
            "submarine": _submarine, "patrol": _patrol, "transport": _transport}
    paths = "".join(
        f'<path d="{shape}" stroke-width="4"/>' if shape.endswith("Z")
        else f'<path d="{shape}" stroke-width="8" fill="none"/>'
        for shape in draw.get(ship.kind, _gunship)(ship))
    body = f'<g transform="scale(1 -1)" fill="#fff" stroke="#fff">{paths}</g>'
    return rasterise(body, (-END_MARGIN, -CELL, ship.cells * CELL, CELL), 0.5)[..., 3]
