"""Every medal: its casting, its metal and the stripes of its ribbon."""

from . import bronze, gold, silver
from .alloys import BRONZE, GOLD, SILVER
from .mounting import Medal

NAVY, BLUE, SKY, TEAL = "#24407e", "#2c6cc8", "#86c2ee", "#178c96"
WHITE, SAND, YELLOW, ORANGE = "#f4eee0", "#e2c890", "#f4c03c", "#ee7c28"
RED, WINE, PURPLE, GREEN = "#d0362c", "#84203a", "#663a9c", "#26844e"
BLACK, GREY = "#2a2c34", "#8694a2"

MEDALS = {
    "first-victory": Medal(bronze.anchor, BRONZE, ((SAND, 1), (BLUE, 5), (WHITE, 1), (SKY, 2))),
    "full-muster": Medal(silver.bell, SILVER, ((WHITE, 1), (NAVY, 4), (SKY, 1), (WHITE, 2))),
    "by-a-thread": Medal(silver.lifebuoy, SILVER, ((GREY, 1.5), (RED, 2), (WHITE, 9), (NAVY, 0.6))),
    "dead-reckoning": Medal(silver.dividers, SILVER,
                            ((SAND, 2), (TEAL, 6), (WHITE, 1), (BLACK, 1))),
    "marksman": Medal(gold.target, GOLD, ((RED, 1), (YELLOW, 1), (GREEN, 6), (YELLOW, 1))),
    "hot-streak": Medal(silver.flame, SILVER, ((WINE, 2), (RED, 3), (ORANGE, 3), (WHITE, 1))),
    "comeback": Medal(gold.phoenix, GOLD, ((ORANGE, 2), (YELLOW, 1), (WINE, 6), (YELLOW, 0.6))),
    "giant-killer": Medal(gold.kraken, GOLD, ((BLACK, 2), (YELLOW, 1), (PURPLE, 7))),
    "clean-sweep": Medal(gold.broom, GOLD, ((BLUE, 3), (YELLOW, 1.2)) * 2 + ((BLUE, 3), (RED, 1))),
    "grand-tour": Medal(silver.compass_rose, SILVER,
                        ((NAVY, 2), (TEAL, 2), (WHITE, 1), (ORANGE, 2), (WINE, 2), (SKY, 1))),
    "winning-run": Medal(silver.chevrons, SILVER,
                         ((GREEN, 4), (WHITE, 1.6), (GREEN, 2), (WHITE, 0.8))),
    "tin-fish": Medal(bronze.torpedo, BRONZE, ((TEAL, 3), (BLACK, 1), (GREY, 4), (RED, 1.4))),
    "two-birds": Medal(bronze.swallows, BRONZE, ((SKY, 3), (NAVY, 0.8), (WHITE, 2.4), (NAVY, 0.8),
                                                 (SKY, 2))),
    "good-ears": Medal(bronze.headphones, BRONZE,
                       ((GREEN, 3), (BLACK, 1), (GREEN, 2), (BLACK, 2), (SAND, 1))),
    "old-school": Medal(silver.crossed_cannon, SILVER, ((WINE, 4), (WHITE, 1), (GREY, 4))),
    "small-fry": Medal(bronze.little_fish, BRONZE, ((TEAL, 2), (SKY, 4), (WHITE, 1), (ORANGE, 2))),
    "lanes": Medal(bronze.freighter, BRONZE, ((RED, 1.5), (SAND, 3), (NAVY, 4), (SAND, 0.5))),
    "chain": Medal(silver.palm_island, SILVER, ((BLUE, 2), (TEAL, 3), (SAND, 2), (GREEN, 2))),
    "ocean": Medal(gold.great_wave, GOLD, ((NAVY, 3), (BLUE, 3), (SKY, 2), (WHITE, 1.2))),
    "constellation": Medal(gold.constellation, GOLD,
                           ((YELLOW, 1.6), (NAVY, 0.8), (YELLOW, 0.6), ("#1e2e96", 7)), pips=3),
    "under-par": Medal(bronze.hourglass, BRONZE, ((PURPLE, 3), (WHITE, 1), (PURPLE, 2), (SAND, 3))),
    "seven-bells": Medal(gold.sunrise, GOLD, ((YELLOW, 2), (ORANGE, 2), (YELLOW, 2), (SKY, 1))),
}
