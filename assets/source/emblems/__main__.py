"""Remakes sprites/icons, emblems, weapons and ranks. Run `python3 -m emblems` in assets/source."""

from images import SPRITES, save, save_white

from .app_icon import app_icon
from .crests import blue_crest, red_crest
from .icons import ICONS, draw_icon
from .laurel import laurel
from .metalwork import cast
from .ranks import shoulder_boards
from .title import title
from .trophy import trophy
from .weapons import WEAPONS

EMBLEMS = (("blue", blue_crest, 384), ("red", red_crest, 384), ("laurel", laurel, 512),
           ("app", app_icon, 256))


def main() -> None:
    for name, icon in ICONS.items():
        save_white(draw_icon(icon), SPRITES / "icons" / f"{name}.png")
    for name, plates, size in EMBLEMS:
        save(cast(plates(), size), SPRITES / "emblems" / f"{name}.png")
    for name, plates in WEAPONS.items():
        save(cast(plates(), 192), SPRITES / "weapons" / f"{name}.png")
    save(title(), SPRITES / "emblems" / "title.png")
    save(trophy(), SPRITES / "emblems" / "trophy.png")
    for rank, board in enumerate(shoulder_boards()):
        save(board, SPRITES / "ranks" / f"{rank}.png", palette=True)


if __name__ == "__main__":
    main()
