"""What every fitting needs to know about the ship it is built for."""

import random
from dataclasses import dataclass

from .catalogue import Ship
from .navies import Navy


@dataclass(frozen=True)
class Yard:
    ship: Ship
    navy: Navy
    wrecked: bool
    rng: random.Random

    def askew(self, degrees: float) -> float:
        """How far the sinking knocked a fitting round: up to `degrees`, and 0 afloat."""
        # Drawn afloat too, so that a ship and its wreck agree on every other random choice.
        angle = self.rng.choice((-1, 1)) * self.rng.uniform(0.45, 1) * degrees
        return angle if self.wrecked else 0
