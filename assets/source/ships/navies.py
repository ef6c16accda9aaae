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


BLUE = Navy("blue", imperial=False, marking="#5ab0ff", hull="#c0ceda", steel="#9dadbe",
            bright_steel="#c2cedb", dark_steel="#46525f", platform="#8497ab", planks="#5c7a9e",
            plating="#506c8e", flight_deck="#4f6a90", aircraft="#c5d6e6")
RED = Navy("red", imperial=True, marking="#ff6b57", hull="#ab9f95", steel="#8d847d",
           bright_steel="#bfb5aa", dark_steel="#3d3836", platform="#69605b", planks="#d0a570",
           plating="#9c573f", flight_deck="#c49963", aircraft="#4d6a48")
NAVIES = (BLUE, RED)
