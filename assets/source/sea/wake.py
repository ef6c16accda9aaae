"""The bands of foam from which the wake of a ship under way is made."""

import numpy as np

from noise import Field, fractal, mix, sample, smoothstep
from sea.spectrum import foam_web

WHITE_WATER = (0.96, 0.99, 1.0)
AERATED = (0.5, 0.76, 0.92)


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
