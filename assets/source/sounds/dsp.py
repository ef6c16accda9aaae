"""Signal basics. Time runs along the last axis, so stereo has the shape (2, samples)."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

RATE = 44100

Signal = NDArray[np.float64]
Random = np.random.Generator
Points = Mapping[float, float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound ** 2)))


def unit_rms(sound: Signal) -> Signal:
    return sound / rms(sound)


def unit_peak(sound: Signal) -> Signal:
    return sound / float(np.abs(sound).max())


def curve(position: Signal, points: Points) -> Signal:
    """Straight lines between the points, level beyond the first and the last."""
    return np.interp(position, list(points), list(points.values()))


def over_octaves(hertz: Signal, points: Points) -> Signal:
    """Like `curve`, on the logarithmic frequency scale that the ear uses."""
    return np.interp(np.log(hertz + 1e-9), np.log(list(points)), list(points.values()))


def response(hertz: Signal, decibels: Points) -> Signal:
    return 10 ** (over_octaves(hertz, decibels) / 20)


def strike(time: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit; both arguments are time constants."""
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay))


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    time = np.arange(sound.shape[-1]) / RATE
    ramp = np.minimum(time / rise, time[::-1] / fall).clip(0, 1)
    return np.asarray(sound * ramp * ramp * (3 - 2 * ramp))


def phase(hertz: Signal) -> Signal:
    """Radians travelled by an oscillator whose frequency changes."""
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def wander(rng: Random, time: Signal, hertz: float) -> Signal:
    """A smooth random drift of about unit size that turns about `hertz` times a second."""
    knots = rng.standard_normal(int(time[-1] * hertz) + 3)
    coarse = signal.resample(knots, len(knots) * 16)
    return np.interp(time * hertz * 16, np.arange(len(coarse)), coarse)


def saturate(sound: Signal, drive: float) -> Signal:
    """Soft clipping, whose overtones let small speakers imply a bass they cannot play."""
    return np.asarray(np.tanh(unit_peak(sound) * drive))


def highpass(sound: Signal, hertz: float) -> Signal:
    sections = signal.butter(2, hertz, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def equalise(loop: Signal, decibels: Points) -> Signal:
    """A zero-phase circular filter, which leaves a loop seamless."""
    length = loop.shape[-1]
    shape = response(fft.rfftfreq(length, 1 / RATE), decibels)
    return np.asarray(fft.irfft(fft.rfft(loop) * shape, length))


def noise(rng: Random, time: Signal, decibels: Points) -> Signal:
    """Noise of unit RMS with the given spectrum."""
    white = rng.standard_normal(fft.next_fast_len(len(time), real=True))
    return unit_rms(equalise(white, decibels)[:len(time)])


def sculpt(sound: Signal, mask: Callable[[Signal, Signal], Signal]) -> Signal:
    """A moving filter: scales the spectrogram by `mask(seconds, hertz)`."""
    hertz, time, spectra = signal.stft(sound, RATE, nperseg=1024, noverlap=768)
    spectra *= mask(time[np.newaxis, :], hertz[:, np.newaxis])
    _, result = signal.istft(spectra, RATE, nperseg=1024, noverlap=768)
    return np.asarray(result[:len(sound)])


def dying_noise(rng: Random, time: Signal, decibels: Points, decays: Points) -> Signal:
    """Noise with its own decay time at each frequency, since treble dies first in nature."""
    def remaining(seconds: Signal, hertz: Signal) -> Signal:
        return np.asarray(np.exp(-seconds / over_octaves(hertz, decays)))

    return sculpt(noise(rng, time, decibels), remaining)


def gliding_noise(rng: Random, time: Signal, centre: Callable[[Signal], Signal],
                  band: Points) -> Signal:
    """Noise about `centre(seconds)` hertz. `band` gives decibels by the ratio to that centre."""
    return sculpt(rng.standard_normal(len(time)),
                  lambda seconds, hertz: response(hertz / centre(seconds), band))


def moving_lowpass(sound: Signal, cutoffs: Points) -> Signal:
    """`cutoffs` gives hertz by seconds."""
    return sculpt(sound, lambda seconds, hertz: 1 / (1 + (hertz / curve(seconds, cutoffs)) ** 2))
