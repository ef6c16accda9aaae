"""Writes assets/sprites/effects. Run from assets/source as `python3 -m effects [NAME ...]`."""

import sys
from collections.abc import Callable
from pathlib import Path

from effects import bomber, foam, gunfire, ordnance, plumes, sonar, wreckage
from effects.fireball import fireball_frames
from effects.flame import flame_frames
from effects.picture import save, sheet
from effects.smoke import smoke_frames
from effects.splash import splash_frames
from noise import Field
from ships.navies import BLUE, RED

OUTPUT = Path(__file__).resolve().parents[2] / "sprites" / "effects"
COLUMNS = 8

EFFECTS: dict[str, Callable[[], list[Field]]] = {
    "fireball": fireball_frames,
    "splash": splash_frames,
    "flame": flame_frames,
    "smoke": smoke_frames,
    "debris": wreckage.debris_frames,
    "muzzle": lambda: [gunfire.muzzle_blast()],
    "glow": lambda: [gunfire.glow()],
    "spark": lambda: [gunfire.spark()],
    "shell": lambda: [gunfire.shell()],
    "ring": lambda: [foam.ring()],
    "foam": lambda: [foam.foam_patch()],
    "bubble": lambda: [foam.bubble()],
    "oil": lambda: [wreckage.oil()],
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
PALETTED = {"splash-column", "splash-crown", "wake"}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in EFFECTS]:
        sys.exit(f"No effect named {', '.join(unknown)}. Choose from: {', '.join(EFFECTS)}.")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name in names or EFFECTS:
        save(sheet(EFFECTS[name](), COLUMNS), OUTPUT / f"{name}.png", name in PALETTED)


if __name__ == "__main__":
    main(sys.argv[1:])
