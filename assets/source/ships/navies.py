"""The paint and building style of the two fleets."""

from dataclasses import dataclass

WHITE = "#eef2f0"
SOOT = "#14161a"
BRASS = "#e0b354"
GLASS = "#16303f"
CANVAS = "#ddd6c2"


@dataclass(frozen=True)
class Navy:
    name: str
    # Imperial yards build round: pagoda towers, raked funnels. The others build angular.
    imperial: bool
    marking: str
    hull: str
    steel: str
    bright_steel: str
    dark_steel: str
    platform: str
    planks: str
    plating: str
    flight_deck: str
    aircraft: str


BLUE = Navy("blue", imperial=False, marking="#5ab0ff", hull="#a9b9c8", steel="#a6b5c4",
            bright_steel="#d0dae3", dark_steel="#46525f", platform="#657a92", planks="#6e88a8",
            plating="#5c7595", flight_deck="#4f6a90", aircraft="#c5d6e6")
RED = Navy("red", imperial=True, marking="#ff6b57", hull="#968b83", steel="#7d7570",
           bright_steel="#a59b92", dark_steel="#3d3836", platform="#5d5551", planks="#d0a570",
           plating="#a3573b", flight_deck="#c49963", aircraft="#47603f")
NAVIES = (BLUE, RED)
