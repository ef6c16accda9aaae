"""Remakes sprites/rules from the other sprites. Run `python3 -m cards` in assets/source."""

from images import SPRITES, save

from .battles import classic, pacific, salvo, sea_battle, sudden_death, task_force
from .drafting import drafting_table

# By their ids in config/rules.json; `custom` stands for any other.
CARDS = {"pacific": pacific, "sudden-death": sudden_death, "classic": classic, "salvo": salvo,
         "sea-battle": sea_battle, "task-force": task_force, "custom": drafting_table}


def main() -> None:
    for name, card in CARDS.items():
        save(card().finished(), SPRITES / "rules" / f"{name}.png", palette=True)


if __name__ == "__main__":
    main()
