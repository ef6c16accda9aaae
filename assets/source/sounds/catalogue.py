"""Every file to be made, and how loud it is beside the others."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .ambience import weathers
from .dsp import RATE, Random, Signal
from .effects import (aircraft, armoury, combat, controls, endings, honours, office, salvos,
                      signals, sonar, thunder, torpedo, tournament)
from .mastering import master_ambience, master_effect, master_loop, write_ogg
from .music import battle, fanfares, menu

Recipe = Callable[[Random], Signal]


def seed_for(name: str) -> int:
    """Seeding by name means that editing one sound never changes another."""
    return zlib.crc32(name.encode()) >> 1


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    takes: int
    seconds: float
    loudness: float  # dBFS, as `mastering.loudness` measures it.

    def write(self, name: str, assets: Path) -> None:
        for take in range(1, self.takes + 1):
            seed = seed_for(f"{name}-{take}")
            sound = self.recipe(np.random.default_rng(seed))
            write_ogg(assets / "sounds" / f"{name}-{take}.ogg",
                      master_effect(sound, self.seconds, self.loudness), 5, seed)


@dataclass(frozen=True)
class Thunder:
    """A take for each distance, fainter the farther."""
    distances: tuple[float, ...]
    loudness: float  # dBFS, overhead.

    def write(self, name: str, assets: Path) -> None:
        for take, distance in enumerate(self.distances, 1):
            seed = seed_for(f"{name}-{take}")
            sound = thunder.thunder(np.random.default_rng(seed), distance)
            sound = master_effect(sound, thunder.SECONDS, self.loudness - 5 * distance)
            # It is long and has no treble, so half the rate saves memory and loses nothing.
            write_ogg(assets / "sounds" / f"{name}-{take}.ogg", sound, 5, seed, RATE // 2)


@dataclass(frozen=True)
class Ambience:
    recipe: Recipe
    loudness: float  # dBFS, as `mastering.master_ambience` measures it.

    def write(self, name: str, assets: Path) -> None:
        seed = seed_for(name)
        loop = self.recipe(np.random.default_rng(seed))
        write_ogg(assets / "ambience" / f"{name}.ogg", master_ambience(loop, self.loudness), 3,
                  seed)


@dataclass(frozen=True)
class Loop:
    recipe: Recipe
    rms: float  # dBFS.

    def write(self, name: str, assets: Path) -> None:
        seed = seed_for(name)
        loop = self.recipe(np.random.default_rng(seed))
        write_ogg(assets / "music" / f"{name}.ogg", master_loop(loop, self.rms), 5, seed)


CATALOGUE: dict[str, Effect | Thunder | Ambience | Loop] = {
    "explosion": Effect(combat.explosion, takes=4, seconds=2.4, loudness=-15.5),
    "gun": Effect(combat.gun, takes=4, seconds=1.5, loudness=-21),
    "sinking": Effect(combat.sinking, takes=3, seconds=3.2, loudness=-20),
    "break-up": Effect(endings.break_up, takes=3, seconds=1.5, loudness=-21),
    "last-shot": Effect(endings.last_shot, takes=2, seconds=1.05, loudness=-21),
    "splash": Effect(combat.splash, takes=4, seconds=1.5, loudness=-23),
    "whistle": Effect(combat.whistle, takes=3, seconds=0.45, loudness=-28),
    "broadside": Effect(salvos.broadside, takes=3, seconds=2.2, loudness=-20),
    "straddle": Effect(salvos.straddle, takes=3, seconds=1.2, loudness=-21),
    "air-strike": Effect(aircraft.air_strike, takes=3, seconds=2.1, loudness=-22),
    "torpedo": Effect(torpedo.launch, takes=3, seconds=1.4, loudness=-24),
    "torpedo-hit": Effect(torpedo.hit, takes=3, seconds=1.8, loudness=-23),
    "sonar": Effect(sonar.sweep, takes=3, seconds=1.3, loudness=-26),
    "contact": Effect(sonar.contact, takes=3, seconds=0.9, loudness=-24),
    "clear": Effect(sonar.clear, takes=3, seconds=0.6, loudness=-33),
    "arm": Effect(armoury.arm, takes=3, seconds=0.32, loudness=-31),
    "ready": Effect(armoury.ready, takes=3, seconds=0.7, loudness=-32),
    "alarm": Effect(signals.alarm, takes=1, seconds=1.6, loudness=-23),
    "ping": Effect(signals.ping, takes=3, seconds=1.4, loudness=-30),
    "radio": Effect(signals.radio, takes=3, seconds=0.8, loudness=-35),
    "place": Effect(controls.place, takes=3, seconds=0.8, loudness=-28),
    "lift": Effect(controls.lift, takes=3, seconds=0.4, loudness=-33),
    "refusal": Effect(controls.refusal, takes=3, seconds=0.36, loudness=-30),
    "click": Effect(controls.click, takes=3, seconds=0.16, loudness=-36),
    "hover": Effect(controls.hover, takes=3, seconds=0.09, loudness=-49),
    "paper": Effect(office.paper, takes=3, seconds=0.42, loudness=-36),
    "typing": Effect(office.typing, takes=4, seconds=0.65, loudness=-37),
    "thunder": Thunder(distances=(0, 0.45, 1), loudness=-24),
    "victory": Effect(fanfares.victory, takes=1, seconds=6, loudness=-18),
    "defeat": Effect(fanfares.defeat, takes=1, seconds=6, loudness=-20),
    "star": Effect(honours.star, takes=3, seconds=0.6, loudness=-24),
    "medal": Effect(honours.medal, takes=1, seconds=1.5, loudness=-21),
    "promotion": Effect(honours.promotion, takes=1, seconds=2, loudness=-22),
    "demotion": Effect(honours.demotion, takes=1, seconds=1, loudness=-25),
    "best": Effect(honours.best, takes=1, seconds=1.2, loudness=-23),
    "champion": Effect(tournament.champion, takes=1, seconds=7, loudness=-17.5),
    "advance": Effect(tournament.advance, takes=3, seconds=0.75, loudness=-29),
    "dawn": Ambience(weathers.dawn, loudness=-36),
    "noon": Ambience(weathers.noon, loudness=-35.5),
    "sunset": Ambience(weathers.sunset, loudness=-35.5),
    "night": Ambience(weathers.night, loudness=-36),
    "storm": Ambience(weathers.storm, loudness=-32.5),
    "menu": Loop(menu.theme, rms=-25),
    "battle": Loop(battle.bed, rms=-29),
    "climax": Loop(battle.climax, rms=-28),
}
