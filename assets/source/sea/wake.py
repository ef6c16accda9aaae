"""What a ship under way leaves on the water: bands of foam, and a train of waves."""

import numpy as np

from noise import Field, fractal, mix, sample, smoothstep
from sea.spectrum import foam_web

WHITE_WATER = (0.96, 0.99, 1.0)
AERATED = (0.5, 0.76, 0.92)
# The picture of the waves, in ship's lengths behind the stem and beside the keel, as in wake.cpp.
START, END, HALF_WIDTH = -0.15, 1.65, 0.66


def foam_bands(length: int, breadth: int) -> Field:
    """The rows of FoamBand, one above another, each repeating along its length."""
    across, along = np.meshgrid(np.linspace(0.0, 1.0, breadth), np.arange(length) / length,
                                indexing="ij")
    froth = sample(foam_web(1024, 34), 1.9 * across * breadth / length, along)
    billows = sample(fractal((256, 256), 9.0, seed=71, falloff=0.9), across * 0.3, along)
    margin = smoothstep(0.0, 0.06, across) * smoothstep(1.0, 0.85, across)
    edge = across + 0.035 * billows
    crest = smoothstep(0.06, 0.2, edge) * (0.08 + 0.92 * smoothstep(1.05, 0.1, edge) ** 1.5)
    churn = smoothstep(0.52, 0.08, np.abs(across - 0.5) + 0.04 * billows)

    def band(amount: Field) -> Field:
        white = smoothstep(0.0, 0.5, amount * (1.0 + 0.13 * billows) + 0.75 * froth - 0.66)
        white *= smoothstep(0.0, 0.15, amount)
        alpha = (white + (1.0 - white) * 0.3 * amount) * margin
        return np.dstack([mix(AERATED, WHITE_WATER, white ** 0.7), alpha])

    bubbles = np.dstack([np.broadcast_to(AERATED, (breadth, length, 3)),
                         churn * margin * (0.27 + 0.05 * billows)])
    return np.vstack([band(crest), band(0.6 * crest), band(0.74 * churn), band(0.5 * churn),
                      bubbles])


def wave_train(width: int, height: int) -> Field:
    """Kelvin's pattern: the waves, of every heading, that keep pace with the bow and the stern."""
    astern, abeam = np.meshgrid(np.linspace(START, END, width),
                                np.linspace(-HALF_WIDTH, HALF_WIDTH, height))
    surface = _kelvin(astern + 0.03, abeam) + 0.6 * _kelvin(astern - 0.72, abeam)
    slope_abeam, slope_astern = np.gradient(surface)
    lit = 0.45 * slope_abeam - 0.9 * slope_astern
    lit = np.tanh(lit / (2.2 * lit.std())) * (1.0 + 0.16 * fractal(lit.shape, 30.0, 74, 0.4))
    wedge = HALF_WIDTH * (astern - START) / (END - START) - np.abs(abeam)
    fade = smoothstep(0.0, 0.06, wedge) * smoothstep(END, 0.5, astern)
    colour = mix((0.0, 0.03, 0.08), (0.72, 0.86, 0.92), smoothstep(-0.02, 0.02, lit))
    return np.dstack([colour, np.where(lit > 0, 0.3 * lit ** 2, -0.36 * lit) * fade])


def _kelvin(astern: Field, abeam: Field) -> Field:
    longest_wave = 0.26
    surface = np.zeros_like(astern)
    for heading in np.linspace(-1.3, 1.3, 400):
        number = 2 * np.pi / longest_wave / np.cos(heading) ** 2
        behind = astern * np.cos(heading) + abeam * np.sin(heading)
        strength = (0.15 + np.sin(heading) ** 2) * np.exp(-(number / 130.0) ** 2)
        surface += strength * np.sin(number * behind) * smoothstep(0.0, 0.05, behind)
    return surface
