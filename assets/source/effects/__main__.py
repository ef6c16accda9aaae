"""Writes sprites/effects and fog. From assets/source, run `python3 -m effects [NAME ...]`."""

import argparse
from collections.abc import Callable

from command_line import parse_names
from effects import bomber, cloud, foam, gunfire, marks, ordnance, plumes, sonar, wreckage
from effects.fireball import fireball_frames
from effects.flame import firelight_frames, flame_frames
from effects.picture import sheet, straightened
from effects.smoke import smoke_frames
from images import SPRITES, save
from noise import Field
from ships.navies import BLUE, RED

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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m effects", description=__doc__)
    for name in parse_names(parser, [*EFFECTS, *FOG]).names:
        if name in FOG:
            folder, picture = "fog", FOG[name]()
        else:
            folder, picture = "effects", sheet(EFFECTS[name](), COLUMNS)
        save(straightened(picture), SPRITES / folder / f"{name}.png", palette=name in PALETTED)


if __name__ == "__main__":
    main()
