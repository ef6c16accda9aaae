"""A falling drop and the ring that it leaves, side by side."""

import numpy as np

from noise import Field, smoothstep


def rain(size: int) -> Field:
    """Two white frames, each `size` square. The streak's head is on its right."""
    x, y = np.meshgrid(*[np.linspace(-1.0, 1.0, size)] * 2)
    streak = smoothstep(-0.9, 0.6, x) * smoothstep(0.9, 0.7, x) * smoothstep(0.8, 0.1, np.abs(y))
    radius = np.hypot(x, y)
    rings = smoothstep(0.15, 0.03, np.abs(radius - 0.76))
    rings += 0.45 * smoothstep(0.12, 0.02, np.abs(radius - 0.4))
    alpha = np.hstack([streak, rings * (0.75 - 0.3 * (x + y))])
    return np.dstack([np.ones((size, 2 * size, 3)), alpha])
