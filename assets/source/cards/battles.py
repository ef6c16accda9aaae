"""A painting for each rule set that the game comes with, of what sets it apart."""

import numpy as np

from images import blur, graded, ramp
from shapes import ahead, line, polygon, rounded

from .painting import ZOOM, Painting, laid, sprite, stencil
from .seascape import FOAM, Seascape

BRASS = "#ffd970"


def pacific() -> Painting:
    """At noon, one hit leads to the next along a carrier."""
    sea = Seascape(1, (90, 30), "#04466e", "#0a86ac", "#26c0cc", "#c0f8f0")
    middle, heading = (196, 132), -9
    sea.wake(ahead(middle, heading, -160), ahead(middle, heading, -260), 36)
    sea.ship("red/carrier-5", middle, 350, heading)
    hits = [ahead(middle, heading, along) for along in (-124, -48, 32, 116)]
    for hit, size, frame in zip(hits, (74, 92, 112), (16, 11, 6)):
        sea.smoke(hit, (hit[0] - 36, hit[1] + 52), 0.7 * size)
        sea.fire(hit, size, frame)
    for (x, y), (u, v) in zip(hits, hits[1:]):
        tip = (u - 9, v - 42)
        sea.mark(np.maximum(
            stencil(f"M{x + 6} {y - 42}Q{(x + u) / 2 - 4} {v - 96} {u - 14} {v - 51}", 5),
            stencil(polygon(tip, ahead(tip, -148, 20), ahead(tip, -92, 20)))), "#fff4d0")
    sea.gunsight(hits[-1], 27, "#ffffff")
    return sea


def sudden_death() -> Painting:
    """At night, one shell breaks a battleship in two."""
    blast = (192, 108)
    sea = Seascape(2, blast, "#020208", "#0c040c", "#5c0810", "#e03018")
    away = sea.distance(blast)
    sea.shine(0.7 * ramp(away, 88, 108) ** 3 * ramp(away, 112, 107)
              * (1 + 0.35 * sea.clouds(4)).clip(0), "#ff3820")
    halves = np.hsplit(sprite("ships/red/battleship-4"), 2)
    for half, at, heading in zip(halves, ((98, 126), (288, 122)), (-17, 15)):
        layer = laid(half, at, 168, heading)
        sea.paint(1.6 * blur(layer[..., 3], 2 * ZOOM), "#0a0204")
        sea.lay(layer, 3, "#fff0e0")
    sea.tracer((40, -20), (140, 66))
    for _ in range(7):
        sparks = "".join(line(ahead(blast, angle, reach), ahead(blast, angle, 1.18 * reach))
                         for angle, reach in sea.rng.uniform((0, 55), (360, 125), (7, 2)))
        sea.shine(sea.rng.uniform(1, 4) * stencil(sparks, 1.2), "#ffb050")
    sea.fire(blast, 190, 11, 0.5)
    sea.fire(blast, 130, 3, 0.5)
    return sea


def classic() -> Painting:
    """Fires and buoys on a misty grid, about a ship that is never seen."""
    sea = Seascape(3, (60, 20), "#263c4c", "#47677c", "#7c9cac", "#d0e0e4")
    mist = sea.clouds(70, 1.6)
    down, across = np.gradient(blur(mist, 3))
    sea.paint(0.8 * ramp(mist + sea.distance((165, 115)) / 70, 1, 4),
              graded(0.6 + 5 * (down + across), "#9cb0c0", "#f4f8fa"))
    sea.grid(64, (0, 12), 0.6)
    hull = "M70 108Q70 88 100 85H200Q236 88 254 108Q236 128 200 131H100Q70 128 70 108Z"
    sea.paint(0.55 * blur(stencil(hull), 2 * ZOOM), "#101c28")
    sea.mark(stencil(hull, 2.8, "8 7"), FOAM)
    for index, at in enumerate(((32, 44), (224, 44), (96, 172), (288, 172), (352, 108))):
        sea.lay(laid(sprite("effects/ripple", index % 4, 4), at, 66), 0)
        sea.lay(laid(sprite("effects/buoy"), at, 56), 2)
    for x, frame in ((96, 13), (160, 10), (224, 7)):
        sea.fire((x, 108), 66, frame, 0.5)
    sea.gunsight((288, 44), 21, BRASS)
    return sea


def salvo() -> Painting:
    """At sunset, five shells leave together and land together."""
    sea = Seascape(4, (330, 40), "#180e3c", "#48246c", "#a8488c", "#ffb890")
    middle, heading = (62, 112), -100
    sea.ship("blue/battleship-4", middle, 236, heading, 1.25)
    falls = ((246, 32), (326, 62), (272, 108), (336, 152), (252, 184))
    for along, fall in zip((72, 44, 0, -44, -72), falls):
        gun = ahead(ahead(middle, heading, along), heading + 90, 34)
        sea.splash(fall, 27)
        sea.tracer(gun, (fall[0] + 0.16 * (gun[0] - fall[0]), fall[1] + 0.16 * (gun[1] - fall[1])))
        sea.fire(gun, 50, 3, 0.6)
    return sea


def sea_battle() -> Painting:
    """Ten ships in green water, each with sea room all round."""
    sea = Seascape(5, (120, 40), "#04382c", "#0c6850", "#24a078", "#a0e8c0")
    cell, left, top = 40, 12, 8
    # The class, its length, the column and row of its middle, and its heading.
    fleet = (("battleship", 4, 2, 0.5, 0), ("cruiser", 3, 6.5, 4.5, 0),
             ("cruiser", 3, 0.5, 3.5, -90), ("destroyer", 2, 6, 0.5, 0),
             ("destroyer", 2, 3, 2.5, 0), ("destroyer", 2, 8.5, 1, -90),
             ("patrol", 1, 5.2, 2.5, 0), ("patrol", 1, 7.1, 2.5, 0),
             ("patrol", 1, 2.2, 4.5, 0), ("patrol", 1, 3.8, 4.2, -90))
    for kind, cells, column, row, heading in fleet:
        at = left + column * cell, top + 0.9 * row * cell + 10
        length, beam = cells * cell + 14, cell + 8
        room = rounded(*at, *((beam, length) if heading else (length, beam)), 15)
        sea.paint(0.55 * stencil(room), "#021c18")
        sea.paint(0.9 * stencil(room, 1.8, "5 5"), BRASS)
        sea.ship(f"blue/{kind}-{cells}", at, cells * cell + 4, heading, 1.45)
    return sea


def task_force() -> Painting:
    """Bombers, a torpedo and sonar among the islands."""
    sea = Seascape(6, (150, 60), "#080e44", "#122c84", "#2460c0", "#90c8ff")
    sea.island((30, 24, 54), (88, 2, 34))
    sea.island((366, 204, 50))
    echo = (306, 62)
    away = sea.distance(echo)
    for radius in (34, 56, 78):
        sea.shine(1.3 * ramp(away, radius - 14, radius) ** 3 * ramp(away, radius + 1.5, radius),
                  "#40ff9c")
    sea.ship("red/cruiser-3", echo, 132, 38)
    sea.wake((268, 112), (140, 262), 10)
    sea.mark(stencil(line((268, 112), (280, 98)), 5), "#ffe08a")
    sea.fire((312, 70), 62, 7)
    for at, span in (((52, 140), 66), ((122, 178), 66), ((156, 102), 104)):
        sea.bomber(at, span, -18)
    return sea
