"""How air, water and steel sound: the ingredients that the effects share."""

import numpy as np

from ..dsp import (Points, Random, Signal, bandpass, curve, dying_noise, fade, gliding_noise, noise,
                   phase, samples, saturate, strike, timeline, unit_rms, wander)
from ..mixing import add_at


def burst(rng: Random, low: float, high: float, decay: float) -> Signal:
    """The instant of contact: a puff of noise between two frequencies."""
    time = timeline(decay * 8)
    return bandpass(rng.standard_normal(len(time)), low, high) * strike(time, decay / 12, decay)


def thump(hertz: float, decay: float) -> Signal:
    """A pressure pulse that falls to `hertz`, more felt than heard."""
    time = timeline(decay * 7)
    swing = np.sin(phase(hertz * (1 + 1.6 * np.exp(-time / (decay * 0.25)))))
    return saturate(swing * strike(time, 0.001, decay), 1.8)


def blast(rng: Random, seconds: float, decays: Points) -> Signal:
    """The turbulent roar of burning gas, overdriven as a real recording of it would be."""
    time = timeline(seconds)
    colour: Points = {25: -8, 70: 2, 250: 1, 700: -3, 2000: -11, 6000: -20, 16000: -34}
    turbulence = np.exp(0.3 * wander(rng, time, 22) + 0.2 * wander(rng, time, 110))
    return saturate(dying_noise(rng, time, colour, decays) * turbulence, 3)


def steel(rng: Random, hertz: float, decay: float, modes: int = 22) -> Signal:
    """A struck plate, whose many modes bear no harmonic relation to each other."""
    time = timeline(decay * 6)
    ratios = np.cumsum([1, *rng.uniform(0.2, 0.75, modes - 1)])
    ring = np.zeros_like(time)
    for ratio in ratios[ratios * hertz < 14000]:
        strength = rng.uniform(0.4, 1) * rng.choice([-1, 1]) / ratio ** 0.6
        envelope = np.exp(-time * ratio ** 0.6 / decay)
        ring += strength * envelope * np.sin(2 * np.pi * hertz * ratio * time)
    return fade(ring, 0.0003, decay)


def debris(rng: Random, seconds: float, count: int) -> Signal:
    """Fragments rattling down, ever fewer and fainter."""
    track = np.zeros(samples(seconds))
    for share in rng.beta(1.2, 3, count):
        hertz = rng.uniform(300, 1800)
        if rng.random() < 0.25:
            piece = 0.3 * steel(rng, hertz / 2, rng.uniform(0.01, 0.04), modes=14)
        else:
            piece = burst(rng, hertz, hertz * 3, rng.uniform(0.001, 0.007))
        add_at(track, piece * rng.lognormal(0, 0.5) * np.exp(-3 * share), share * seconds)
    return track


def bubble(hertz: float, rise: float) -> Signal:
    """Small bubbles ring higher and shorter, and all rise in pitch as they near the air."""
    decay = 1 / (0.043 * hertz + 0.0014 * hertz ** 1.5)
    time = timeline(decay * 6)
    return np.sin(phase(hertz * (1 + rise * time / decay))) * strike(time, 0.3 / hertz, decay)


def bubbles(rng: Random, seconds: float, count: int, low: float, high: float) -> Signal:
    """A cloud of bubbles that gathers quickly and thins out slowly."""
    track = np.zeros(samples(seconds))
    for share in rng.beta(1.5, 2.8, count):
        hertz = low * (high / low) ** rng.random()
        strength = rng.uniform(0.2, 1) ** 2 * (low / hertz) ** 0.35 * (1 - share)
        add_at(track, strength * bubble(hertz, rng.uniform(0.03, 0.14)), share * seconds)
    return track


def wash(rng: Random, envelope: Points, centre: Points) -> Signal:
    """Churning water whose level and brightness (in hertz) follow the two curves."""
    time = timeline(max(envelope))
    band = {0.08: -24, 0.4: -4, 1: 0, 2.5: -8, 12: -32, 60: -66}
    water = gliding_noise(rng, time, lambda seconds: curve(seconds, centre), band)
    churn = np.exp(0.22 * wander(rng, time, 28) + 0.25 * wander(rng, time, 400))
    return np.asarray(water * churn * curve(time, envelope))


def groan(rng: Random, seconds: float, start_hertz: float, end_hertz: float) -> Signal:
    """Steel under strain: stick-slip pulses, sweeping through the hull's fixed resonances."""
    time = timeline(seconds)
    hertz = curve(time, {0: start_hertz * 0.85, seconds * 0.2: start_hertz, seconds: end_hertz})
    hertz *= np.exp(0.03 * wander(rng, time, 4) + 0.004 * wander(rng, time, 70))
    angle = phase(hertz)
    pulses = np.sum([np.sin(n * angle) / n ** 0.35 for n in range(1, 33)], axis=0)
    scrape = pulses * (1 + 0.2 * noise(rng, time, {300: 0, 3000: -30}))
    hull = np.fft.rfft(steel(rng, rng.uniform(290, 360), 0.05, modes=18), len(time))
    voiced = np.fft.irfft(np.fft.rfft(scrape) * hull, len(time))
    strain = saturate(unit_rms(voiced) * np.exp(0.25 * wander(rng, time, 13)), 2.5)
    return fade(strain, seconds * 0.15, seconds * 0.45)
