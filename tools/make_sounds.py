"""Synthesise the game's sounds: `python3 tools/make_sounds.py [FOLDER]`.

Every pitch is from D major, and nearly all from its pentatonic scale, so overlapping sounds agree.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

Signal = list[float]
Partials = Sequence[tuple[float, float]]  # Frequency ratio, and strength.

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
SEMITONES_FROM_A = {"D": -7, "E": -5, "F#": -3, "G": -2, "A": 0, "B": 2, "C#": -8}
RUNE_CHORDS = {
    "a": ("D4", "A4"),
    "b": ("E4", "B4"),
    "c": ("F#4", "D5"),
    "d": ("A4", "E5"),
    "e": ("B4", "F#5"),
    "f": ("D5", "A5"),
}
# The note between a pair's two that makes them a triad.
THIRDS = {"a": "F#4", "b": "G4", "c": "A4", "d": "C#5", "e": "D5", "f": "F#5"}

WOOD: Partials = ((1, 1), (2, 0.12), (4, 0.14))
GLASS: Partials = ((1, 1), (2, 0.22), (3, 0.07), (4.2, 0.03))
# Two close partials beat slowly, as a singing bowl's do.
BOWL: Partials = ((1, 1), (1.005, 0.35), (2, 0.2), (3, 0.05))
# The overtones carry a thud on laptop speakers, which have no bass.
STONE: Partials = ((1, 1), (2, 0.55), (3.1, 0.35), (4.7, 0.18))


def pitch(note: str) -> float:
    return 440 * math.pow(2, SEMITONES_FROM_A[note[:-1]] / 12 + int(note[-1]) - 4)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ease(fraction: float) -> float:
    return 0.5 - 0.5 * math.cos(math.pi * min(fraction, 1))


def envelope(time: float, attack: float, decay: float) -> float:
    return ease(time / attack) * math.exp(-time / decay)


def tone(
    note: str, partials: Partials, decay: float, attack: float = 0.004, drop: float = 0
) -> Signal:
    """A struck note, whose higher partials die first. With `drop` it starts that much sharp."""
    frequency, settle = pitch(note), 0.025
    signal = []
    for time in times(attack + 8 * decay):
        phase = math.tau * frequency * (time + drop * settle * (1 - math.exp(-time / settle)))
        signal.append(
            sum(
                strength * math.sin(ratio * phase) * envelope(time, attack, decay / ratio**0.7)
                for ratio, strength in partials
            )
        )
    return signal


def low_pass(signal: Signal, cutoff: float) -> Signal:
    share, level = 1 - math.exp(-math.tau * cutoff / RATE), 0.0
    return [level := level + share * (sample - level) for sample in signal]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return [sample - low for sample, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [sample * gain for sample in signal]


def grit(seed: int, low: float, high: float, decay: float, attack: float = 0.004) -> Signal:
    """A burst of noise between two frequencies: sand, gravel or scraping stone."""
    chance = random.Random(seed)
    noise = [
        (chance.random() - 0.5) * envelope(time, attack, decay)
        for time in times(attack + 8 * decay)
    ]
    for _ in range(3):
        noise = low_pass(noise, high)
    return scaled(high_pass(noise, low), 1)


def at(start: float, gain: float, signal: Signal) -> Signal:
    return [0.0] * round(start * RATE) + [sample * gain for sample in signal]


def mix(*signals: Signal) -> Signal:
    return [math.fsum(samples) for samples in zip_longest(*signals, fillvalue=0.0)]


def run_of(notes: str, gap: float, partials: Partials, decay: float, attack: float) -> Signal:
    return mix(
        *(
            at(index * gap, 0.92**index, tone(note, partials, decay, attack))
            for index, note in enumerate(notes.split())
        )
    )


def pebbles(seed: int, count: int, gap: float) -> Signal:
    return mix(
        *(
            at(gap * index**1.25, 0.72**index, grit(seed + index, 400, 2400, 0.009, 0.002))
            for index in range(count)
        )
    )


def cave_echo(signal: Signal) -> Signal:
    """Dark reflections from four walls, at delays that share no rhythm."""
    dark = low_pass(signal + [0.0] * RATE, 1800)
    walls = []
    for seconds in (0.043, 0.067, 0.089, 0.113):
        delay, wall = round(seconds * RATE), [0.0] * len(dark)
        for index in range(delay, len(dark)):
            wall[index] = 0.4 * (dark[index - delay] + wall[index - delay])
        walls.append(wall)
    return mix(*walls)


def finish(signal: Signal, peak_db: float, echo: float) -> Signal:
    """Add the cave, cut the tail where it is too faint to hear, and set the level."""
    signal = scaled(high_pass(mix(signal, at(0, echo, cave_echo(signal))), 35), 1)
    end = max(index for index, sample in enumerate(signal) if abs(sample) > 0.006)
    peak = 10 ** (peak_db / 20)
    return [peak * signal[index] * ease(4 * (end - index) / end) for index in range(end + 1)]


def sounds() -> dict[str, Signal]:
    """The more often a sound is heard, the quieter and drier it is."""
    step = mix(grit(1, 200, 1500, 0.014), at(0, 0.6, tone("D3", STONE, 0.016, drop=0.3)))
    dig = mix(
        grit(2, 250, 2000, 0.035, 0.008),
        at(0, 0.5, tone("A2", STONE, 0.025, drop=0.5)),
        at(0.045, 0.5, pebbles(10, 4, 0.022)),
    )
    push = mix(
        grit(3, 90, 800, 0.05, 0.05),
        at(0.05, 0.5, grit(4, 200, 1200, 0.035, 0.03)),
        at(0, 0.5, tone("A2", STONE, 0.055, 0.03)),
    )
    knock = mix(tone("B2", STONE, 0.028, drop=0.25), at(0, 0.3, grit(5, 150, 900, 0.012)))
    blocked = mix(knock, at(0.075, 0.65, tone("A2", STONE, 0.032, drop=0.2)))
    land = mix(
        tone("D2", STONE, 0.065, drop=1),
        at(0, 1.1, grit(6, 120, 900, 0.035)),
        at(0.05, 0.2, pebbles(20, 3, 0.035)),
    )
    crushed = mix(
        land,
        at(0.01, 0.9, grit(7, 70, 550, 0.12, 0.02)),
        at(0.08, 0.4, pebbles(30, 6, 0.04)),
        at(0.2, 0.5, run_of("F#4 D4 B3", 0.15, WOOD, 0.13, 0.012)),
    )
    exit_lit = mix(
        run_of("D4 A4 D5", 0.05, BOWL, 0.24, 0.12),
        at(0.16, 0.4, run_of("E5 A5 D6", 0.08, GLASS, 0.16, 0.01)),
    )
    win = mix(
        run_of("D4 F#4 A4 B4", 0.095, WOOD, 0.13, 0.005),
        at(0.42, 0.7, run_of("D5 F#5 A5", 0.025, GLASS, 0.3, 0.006)),
        at(0.4, 0.45, run_of("D3 A3", 0.01, BOWL, 0.32, 0.04)),
    )
    runes = {
        f"rune_{rune}": finish(run_of(" ".join(chord), 0.045, BOWL, 0.15, 0.015), -15, 0.25)
        for rune, chord in RUNE_CHORDS.items()
    }
    for rune, (low, high) in RUNE_CHORDS.items():
        triad = run_of(f"{low} {THIRDS[rune]} {high}", 0.045, BOWL, 0.17, 0.015)
        runes[f"chord_{rune}"] = finish(triad, -14, 0.25)
    rise = mix(
        grit(8, 700, 2600, 0.04, 0.12), at(0, 0.7, run_of("D4 F#4 A4", 0.06, WOOD, 0.03, 0.02))
    )
    bump = mix(tone("A3", WOOD, 0.035, drop=0.4), at(0.04, 0.25, pebbles(40, 4, 0.04)))
    # Stone rumbles past, and the footsteps in it climb toward the next chamber.
    journey = mix(
        grit(9, 60, 420, 0.13, 0.35),
        at(0, 0.5, tone("D2", STONE, 0.16, 0.25)),
        at(0.15, 0.25, pebbles(50, 6, 0.09)),
        at(0.1, 0.6, run_of("D3 A3 D4 E4 A4 B4", 0.16, BOWL, 0.11, 0.03)),
    )
    arrive = mix(run_of("A4 D5 F#5", 0.04, GLASS, 0.16, 0.008), at(0, 0.5, step))
    return runes | {
        "journey": finish(journey, -11, 0.5),
        "arrive": finish(arrive, -14, 0.4),
        "rise": finish(rise, -20, 0.2),
        "bump": finish(bump, -13, 0.25),
        "step": finish(step, -18, 0.1),
        "dig": finish(dig, -12, 0.15),
        "push": finish(push, -13, 0.2),
        "blocked": finish(blocked, -12, 0.12),
        "land": finish(land, -9, 0.3),
        "collect": finish(run_of("A5 D6", 0.06, GLASS, 0.1, 0.004), -14, 0.35),
        "exit_lit": finish(exit_lit, -12, 0.35),
        "crushed": finish(crushed, -8, 0.3),
        "win": finish(win, -9, 0.3),
        "menu_move": finish(tone("A4", WOOD, 0.02), -23, 0.08),
        "menu_select": finish(run_of("A4 D5", 0.05, WOOD, 0.045, 0.004), -18, 0.15),
        "mark": finish(mix(tone("D4", WOOD, 0.022), at(0, 0.3, step)), -17, 0.08),
        "unmark": finish(tone("A3", WOOD, 0.02, 0.008), -20, 0.08),
        "hint": finish(run_of("B4 E5 F#5", 0.08, GLASS, 0.11, 0.015), -17, 0.3),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(signal), "NONE", ""))
            file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    write_sounds(parser.parse_args().folder)
