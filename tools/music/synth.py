"""Plays a piece on instruments made of sine waves, in a cave made of noise.

Time is a circle: whatever rings past the end is added to the start, so the loop has no seam.
"""

import math
import random
from dataclasses import dataclass, replace

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from .harmony import Arrangement
from .meter import Signal, loudness
from .notation import Note, Piece

# Nothing is played above 5 kHz, and Vorbis is most faithful for its bits at the lowest rate.
RATE = 11025
HIGHEST_PARTIAL = 4800
# Long enough for the player's fade to have mostly opened by the first note.
LEAD_IN = 1.2
# A piece is as loud as it can be without its middling or its loudest moment passing these.
USUAL_LEVEL, HIGHEST_LEVEL = -40.5, -33


@dataclass(frozen=True)
class Instrument:
    partials: tuple[tuple[float, float], ...]  # Frequency ratio, and strength.
    attack: float
    decay: float  # Higher partials die sooner. Infinite for what is blown or bowed.
    release: float
    pan: float = 0
    vibrato: float = 0  # Its depth, as a share of the pitch.
    chorus: float = 0  # How far out of tune a second, softer player is.


def _harmonics(*strengths: float, stretch: float = 0) -> tuple[tuple[float, float], ...]:
    """A stiff string's overtones run a little sharp."""
    return tuple((n * (1 + stretch * (n * n - 1)), level) for n, level in enumerate(strengths, 1))


HELD = math.inf
INSTRUMENTS = {
    "piano": Instrument(
        _harmonics(1, 0.42, 0.2, 0.11, 0.05, 0.025, stretch=2e-4), 0.009, 2, 0.7, 0.1, chorus=7e-4
    ),
    "harp": Instrument(_harmonics(1, 0.5, 0.27, 0.1, 0.08, 0.05, 0.02), 0.006, 1.4, 1.1, -0.25),
    "wood": Instrument(((1, 1.3), (2, 0.08), (3.99, 0.26), (9.2, 0.03)), 0.004, 0.45, 0.6, 0.1),
    "kalimba": Instrument(((1, 1.15), (2, 0.12), (3, 0.06), (5.95, 0.1)), 0.005, 0.9, 0.9, 0.25),
    "glass": Instrument(((1, 1), (2, 0.2), (3, 0.06), (4.2, 0.03)), 0.014, 2.2, 1, 0.35, 0, 1.5e-3),
    "bowl": Instrument(((1, 1), (2, 0.25), (3, 0.1), (5.04, 0.02)), 0.05, 2.8, 1, -0.35, 0, 3e-3),
    "flute": Instrument(_harmonics(0.85, 0.2, 0.09, 0.025, 0.01), 0.17, HELD, 0.35, 0.25, 0.003),
    "horn": Instrument(_harmonics(0.8, 0.42, 0.2, 0.08, 0.03), 0.22, HELD, 0.4, -0.25, 0.0015),
    "reed": Instrument(_harmonics(0.9, 0.25, 0.4, 0.1, 0.14, 0.03, 0.04), 0.25, HELD, 0.4),
    "pad": Instrument(_harmonics(0.7, 0.3, 0.15, 0.07, 0.04, 0.02), 1.3, HELD, 1.2, chorus=0.003),
    # Their overtones carry them on laptop speakers, which have no bass.
    "bass": Instrument(_harmonics(1.1, 0.55, 0.25, 0.1, 0.04), 0.05, 3.5, 0.6),
    "drum": Instrument(((0.5, 0.9), (1, 1.4), (2, 0.55), (3, 0.2)), 0.02, 0.13, 0.35),
}


def _ease(fraction: Signal) -> Signal:
    eased: Signal = 0.5 - 0.5 * np.cos(np.pi * np.clip(fraction, 0, 1))
    return eased


def _tone(instrument: Instrument, pitch: int, seconds: float, chance: random.Random) -> Signal:
    time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    waver = instrument.vibrato * _ease(time / 1.2) * np.sin(math.tau * chance.uniform(4, 5) * time)
    turns = hertz * np.cumsum(1 + waver) / RATE
    players = [(1.0, 1.0)]
    if instrument.chorus:
        players = [(1, 0.8), (1 + instrument.chorus * chance.uniform(0.6, 1.2), 0.3)]
    touch, tone = chance.uniform(-0.2, 0.1), np.zeros(len(time))
    for ratio, strength in instrument.partials:
        if ratio * hertz < HIGHEST_PARTIAL:
            # Overtones speak last in a blown note, and fade first in a struck one.
            rise = instrument.attack * (ratio**0.4 if instrument.decay == HELD else 1)
            shape = _ease(time / rise) * np.exp(-time * ratio**0.8 / instrument.decay)
            for tuning, share in players:
                phase = (math.tau * (ratio * tuning * turns % 1)).astype(np.float32)
                tone += share * strength * ratio**touch * shape * np.sin(phase)
    if instrument.decay == HELD:
        tone *= 0.75 + 0.25 * np.sin(math.pi * np.minimum(time / seconds, 1))
    tone *= 1 - _ease((time - seconds) / instrument.release)
    return tone


def _clock(piece: Piece, music: Arrangement) -> Signal:
    """When each beat falls. A phrase of four bars presses on a little, and lingers at its end."""
    place = (np.arange(music.beats) + 0.5) / (4 * music.bar) % 1
    lengths = 1 - 0.03 * np.sin(math.pi * place) + 0.12 * place**6
    seconds: Signal = np.cumsum(np.append(0, lengths)) * piece.seconds / lengths.sum()
    return seconds


def _stress(note: Note, bar: int) -> float:
    """Phrases swell in their middles, and short notes off the beat and high ones are lighter."""
    swell = 0.88 + 0.16 * math.sin(math.pi * (note.beat / (4 * bar) % 1))
    return swell * (0.78 if note.beat % 1 else 1) * math.pow(2, -max(0, note.pitch - 66) / 20)


def _tied(notes: list[Note]) -> list[Note]:
    """The pad holds a note that two chords share: played again, it could cancel its own tail."""
    held: dict[tuple[int, float], Note] = {}
    for note in notes:
        if note.instrument == "pad":
            first = held.pop((note.pitch, note.beat), note)
            held[note.pitch, note.end] = replace(first, beats=note.end - first.beat)
    return [*held.values(), *(note for note in notes if note.instrument != "pad")]


def _perform(piece: Piece, chance: random.Random) -> Signal:
    music = Arrangement(piece)
    clock, size = _clock(piece, music), piece.seconds * RATE
    stereo = np.zeros((2, size))
    for note in _tied(music.notes):
        instrument = INSTRUMENTS[note.instrument]
        start, end = np.interp((note.beat, note.end), range(len(clock)), clock)
        tone = _tone(instrument, note.pitch, end - start, chance)
        tone *= note.level * _stress(note, music.bar) * chance.uniform(0.9, 1.06)
        # The low notes of a chord come first, and no hand is exact.
        start += LEAD_IN + 0.001 * (note.pitch - 60) + chance.triangular(-0.02, 0.02)
        angle = math.pi / 4 * (1 + instrument.pan + chance.uniform(-0.1, 0.1))
        places = (round(start * RATE) + np.arange(len(tone))) % size
        stereo[:, places] += np.outer((math.cos(angle), math.sin(angle)), tone)
    return stereo


def _cave(seconds: float, chance: random.Random) -> Signal:
    """The echo of a clap: noise that dies away, its high part soonest. One row for each side."""
    time = np.arange(round(1.3 * seconds * RATE)) / RATE
    noise = np.fft.rfft([[chance.random() - 0.5 for _ in time] for _ in range(2)])
    hertz, echo = np.fft.rfftfreq(len(time), 1 / RATE), np.zeros((2, len(time)))
    for centre, lasts in ((250, 1), (500, 1), (1000, 0.85), (2000, 0.6), (4000, 0.35)):
        band = np.maximum(0, 1 - np.abs(np.log2((hertz + 1) / centre)))
        echo += np.fft.irfft(noise * band, len(time)) * 1000 ** (-time / (seconds * lasts))
    echo *= _ease((time - 0.02) / 0.06)
    middle, side = echo / np.abs(np.fft.rfft(echo)[:, (hertz > 250) & (hertz < 1000)]).mean()
    # The sides share most of it, so that one speaker loses nothing.
    return np.array([middle + 0.6 * side, middle - 0.6 * side])


def render(name: str, piece: Piece) -> Signal:
    chance = random.Random(name)
    dry = np.fft.rfft(_perform(piece, chance))
    size = piece.seconds * RATE
    wet = dry.mean(axis=0) * np.fft.rfft(_cave(piece.echo_seconds, chance), size)
    stereo: Signal = np.fft.irfft(dry + 0.36 * wet, size)
    levels = loudness(stereo, RATE)
    stereo *= 10 ** (min(USUAL_LEVEL - np.median(levels), HIGHEST_LEVEL - levels.max()) / 20)
    return stereo
