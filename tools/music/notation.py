"""How the music is written down.

A line is bars between `|`. In a bar, `F#4:2` is a note of two beats, `A4` one of one beat, and
`-` a rest. A figure is written the same way, but with the voices of the bar's chord for notes:
`0` is the bass, and `1+2+3` the three above it together. It repeats until its section ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass

# Semitones above C. No other note can be written, so the runes' notes always belong.
SCALE = {"C#": 1, "D": 2, "E": 4, "F#": 6, "G": 7, "A": 9, "B": 11}
_NAMES = {semitones: name for name, semitones in SCALE.items()}
# Steps of the scale above the root. The second of each gives the chord its colour.
_SHAPES = {"": (0, 2, 4), "7": (0, 2, 4, 6), "9": (0, 2, 4, 1), "sus": (0, 3, 4)}


@dataclass(frozen=True)
class Line:
    instrument: str
    text: str
    level: float = 1


@dataclass(frozen=True)
class Figure(Line):
    level: float = 0.5


class Section:
    def __init__(self, chords: str, *parts: Line, level: float = 1) -> None:
        """`chords` has one for each bar."""
        self.chords, self.parts, self.level = list(map(chord, chords.split())), parts, level


@dataclass(frozen=True)
class Piece:
    seconds: int
    beats_a_bar: int
    echo_seconds: float
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int  # As MIDI counts them.
    instrument: str
    level: float

    @property
    def end(self) -> float:
        return self.beat + self.beats


@dataclass(frozen=True)
class Chord:
    bass: int
    tones: tuple[int, ...]  # Semitones above C.


def pitch(name: str) -> int:
    return SCALE[name[:-1]] + 12 * (int(name[-1]) + 1)


def name_of(pitch: int) -> str:
    return f"{_NAMES[pitch % 12]}{pitch // 12 - 1}"


def chord(symbol: str) -> Chord:
    """Such as `Bm7`, `G9` (an added ninth), `Asus` or `D/F#`. The bass lies from F#2 to E3."""
    name, _, bass = symbol.partition("/")
    root = name.rstrip("m79su")
    scale, shape = list(SCALE.values()), _SHAPES[name.removeprefix(root).removeprefix("m")]
    tones = tuple(scale[(scale.index(SCALE[root]) + step) % 7] for step in shape)
    lowest = pitch("F#2")
    return Chord(lowest + (SCALE[bass or root] - lowest) % 12, tones)


def read_bar(text: str, beats_a_bar: int) -> Iterator[tuple[float, float, str]]:
    """The beat, length and symbol of each note."""
    beat = 0.0
    for word in text.split():
        symbols, _, length = word.partition(":")
        beats = float(length or 1)
        if symbols != "-":
            yield from ((beat, beats, symbol) for symbol in symbols.split("+"))
        beat += beats
    if beat != beats_a_bar:
        raise ValueError(f"{text!r} has {beat} beats, not {beats_a_bar}")


def mirrored(text: str) -> str:
    """Upside down about the gap from A4 to B4, where the scale is its own reflection."""

    def reflect(word: str) -> str:
        name, colon, length = word.partition(":")
        if name in "-|":
            return word
        return name_of(pitch("A4") + pitch("B4") - pitch(name)) + colon + length

    return " ".join(map(reflect, text.split()))
