"""The three grades of metal, each from its deepest shadow to its brightest glint."""

from emblems.metalwork import SILVER_TONES

Tones = tuple[str, ...]

BRONZE: Tones = ("#22100a", "#5c2f18", "#9c5c32", "#c88650", "#efbf92", "#fff0dc")
# A bronze device is burnished, or it would sink into dark enamel.
BURNISHED: Tones = ("#34180c", "#82461f", "#cf8c54", "#f0b884", "#ffe0be", "#fff8ee")
SILVER: Tones = ("#141c28", "#4a5b6e", "#98a8b8", "#d2dde6", "#f4f8fb", "#ffffff")
POLISHED: Tones = SILVER_TONES
GOLD: Tones = ("#3e2004", "#94590c", "#dfa01e", "#fbcf4a", "#fff0a4", "#fffdf0")
