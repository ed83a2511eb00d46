"""Measures sound. Levels are in decibels below full scale."""

import math
from typing import TypeAlias

import numpy as np  # type: ignore[import-not-found, unused-ignore]

# Stereo is a row for each side.
Signal: TypeAlias = np.ndarray

# About the time over which the ear adds a sound up.
MOMENT = 0.2


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1e-9))


def peak(signal: Signal) -> float:
    return decibels(float(np.abs(signal).max()))


def _a_weighting(hertz: Signal) -> Signal:
    squared = hertz**2
    poles = (squared + 20.6**2) * (squared + 12194**2)
    poles *= np.sqrt((squared + 107.7**2) * (squared + 737.9**2))
    gain: Signal = 1.259 * 12194**2 * squared**2 / poles
    return gain


def loudness(signal: Signal, rate: int) -> Signal:
    """The A-weighted level of each moment, in steps of a quarter of one."""
    step = round(MOMENT * rate / 4)
    size = 1 << signal.shape[1].bit_length()
    weights = _a_weighting(np.fft.rfftfreq(size, 1 / rate)).astype(np.float32)
    heard = np.fft.irfft(np.fft.rfft(signal.astype(np.float32), size) * weights)
    power = (heard[:, : signal.shape[1] // step * step] ** 2).reshape(2, -1, step).mean(axis=(0, 2))
    levels: Signal = 10 * np.log10(np.convolve(power, np.ones(4) / 4, "valid") + 1e-18)
    return levels


def above(hertz: float, signal: Signal, rate: int) -> Signal:
    """What a signal holds above a frequency, less its ends, where cutting it off is a click."""
    offsets = np.arange(-32, 33)
    low_pass = np.sinc(2 * hertz / rate * offsets) * np.blackman(len(offsets))
    high_pass = (offsets == 0) - low_pass / low_pass.sum()
    return np.array([np.convolve(side, high_pass, "valid") for side in signal])
