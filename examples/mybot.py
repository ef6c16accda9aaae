"""A bot to copy and improve. It searches on a chequerboard, and fires next to its hits.

docs/your-own-bot.md says how to enter it. Print only answers: notes go to sys.stderr.
"""

import os
import random
import sys

Cell = tuple[int, int]  # column and row, from 0

WIDTH = int(os.environ.get("BATTLESHIP_WIDTH", "10"))
HEIGHT = int(os.environ.get("BATTLESHIP_HEIGHT", "10"))
MAY_TOUCH = os.environ.get("BATTLESHIP_SHIPS_MAY_TOUCH") != "no"
FLEET = [ship.rsplit(":", 1) for ship in os.environ.get("BATTLESHIP_FLEET", "").split()]
LENGTHS = {ship: int(length) for ship, length in FLEET}

untried: set[Cell] = set()  # firing anywhere else forfeits the match
hits: set[Cell] = set()  # on ships that may still be afloat


def promise(cell: Cell) -> float:
    """The highest is fired at. This is the part to make clever."""
    x, y = cell
    beside = len(hits & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
    return 10 * beside + (x + y) % 2 + random.random()


def cell_named(name: str) -> Cell:
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def note_wreck(wreck: str) -> None:
    """Rules out a ship such as Cruiser,C5,HR, and the water round her if ships may not touch."""
    ship, first, axis = wreck.rsplit(",", 2)
    x, y = cell_named(first)
    margin = [0] if MAY_TOUCH else [-1, 0, 1]
    for step in range(LENGTHS[ship]):
        u, v = (x + step, y) if axis == "HR" else (x, y + step)
        hits.discard((u, v))
        untried.difference_update((u + du, v + dv) for du in margin for dv in margin)


def answer(command: str, words: list[str]) -> str:
    if command == "new":
        hits.clear()
        untried.update((x, y) for x in range(WIDTH) for y in range(HEIGHT))
    elif command == "land":
        untried.difference_update(map(cell_named, words))
    elif command == "result":
        untried.discard(cell_named(words[0]))
        if words[1] == "hit":
            hits.add(cell_named(words[0]))
        elif words[1] == "sunk" and "," in words[2]:
            note_wreck(words[2])
    elif command == "fire":
        best = sorted(untried, key=promise, reverse=True)[: int(words[0]) if words else 1]
        return " ".join(f"{chr(ord('A') + x)}{y + 1}" for x, y in best)
    elif command in ("place", "order"):
        return "error not yet"  # so it gets a random fleet, and uses no weapons
    return "ok"


for line in sys.stdin:
    command, *words = line.split()
    if command == "quit":
        break
    print(answer(command, words), flush=True)
