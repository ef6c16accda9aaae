"""Writes sprites/effects and fog. From assets/source, run `python3 -m effects [NAME ...]`."""

import sys
from collections.abc import Callable
from pathlib import Path

from effects import bomber, cloud, foam, gunfire, marks, ordnance, plumes, sonar, wreckage
from effects.fireball import fireball_frames
from effects.flame import firelight_frames, flame_frames
from effects.picture import save, sheet
from effects.smoke import smoke_frames
from noise import Field
from ships.navies import BLUE, RED

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
COLUMNS = 8

EFFECTS: dict[str, Callable[[], list[Field]]] = {
    "fireball": fireball_frames,
    "flame": flame_frames,
    "firelight": firelight_frames,
    "smoke": smoke_frames,
    "debris": wreckage.debris_frames,
    "muzzle": lambda: [gunfire.muzzle_blast()],
    "glow": lambda: [gunfire.glow()],
    "spark": lambda: [gunfire.spark()],
    "shell": lambda: [gunfire.shell()],
    "ring": lambda: [foam.ring()],
    "foam": lambda: [foam.foam_patch()],
    "bubble": lambda: [foam.bubble()],
    "flotsam": wreckage.flotsam_frames,
    "ripple": marks.ripple_frames,
    "buoy": lambda: [marks.buoy()],
    "bow": lambda: [marks.sinking_bow()],
    "scorch": lambda: [wreckage.scorch()],
    "splash-column": plumes.geyser_frames,
    "splash-crown": plumes.crown_frames,
    "bomber-blue": lambda: bomber.bomber_frames(BLUE),
    "bomber-red": lambda: bomber.bomber_frames(RED),
    "propeller": bomber.propeller_frames,
    "bomb": lambda: [ordnance.bomb()],
    "heavy-shell": lambda: [ordnance.heavy_shell()],
    "torpedo": lambda: [ordnance.torpedo()],
    "wake": lambda: [ordnance.wake()],
    "scope": lambda: [sonar.graticule()],
    "beam": lambda: [sonar.beam()],
    "ping": lambda: [sonar.ping()],
}
# Large, and with so few hues that a palette costs them nothing.
PALETTED = {"splash-column", "splash-crown", "wake", "torn"}
# These repeat, so they have no margin.
FOG: dict[str, Callable[[], Field]] = {"deck": cloud.deck, "torn": cloud.torn}


def main(names: list[str]) -> None:
    known = [*EFFECTS, *FOG]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"No effect named {', '.join(unknown)}. Choose from: {', '.join(known)}.")
    for name in names or known:
        path = SPRITES / ("fog" if name in FOG else "effects") / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        save(FOG[name]() if name in FOG else sheet(EFFECTS[name](), COLUMNS), path,
             name in PALETTED)


if __name__ == "__main__":
    main(sys.argv[1:])
