"""Turns a written piece into notes, choosing its inner voices, and checks them by rule."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, pairwise

from .notation import Chord, Figure, Line, Note, Piece, Section, name_of, pitch, read_bar

Voicing = tuple[int, ...]  # The bass, then three voices upward.

INNER_RANGE = range(pitch("E3"), pitch("G4") + 1)
HIGHEST = pitch("B5")
HARSH = (1, 13)  # A minor second, and a minor ninth.
TRITONE, FIFTH, OCTAVE = 6, 7, 12


def parallel(before: Sequence[int], after: Sequence[int]) -> bool:
    """Whether two voices move together in fifths or octaves, and so sound as one."""
    moved = after[0] - before[0]
    apart = abs(before[1] - before[0]) % OCTAVE
    return moved != 0 and moved == after[1] - before[1] and apart in (0, FIFTH)


def parallels(before: Voicing, after: Voicing) -> int:
    return sum(map(parallel, combinations(before, 2), combinations(after, 2)))


def voice(chord: Chord, before: Voicing, tune: Sequence[Note]) -> Voicing:
    """The smoothest way into a chord that keeps clear of the tune above it."""

    def cost(voicing: Voicing) -> float:
        inner, sounded = voicing[1:], {tone % OCTAVE for tone in voicing}
        rubs = sum(note.beats for note in tune for v in inner if abs(note.pitch - v) in HARSH)
        return (
            sum(abs(new - old) for new, old in zip(inner, before[1:], strict=True))
            + 100 * parallels(before, voicing)
            + 100 * sum(high - low in HARSH for low, high in combinations(voicing, 2))
            + 40 * rubs
            + 30 * (chord.tones[1] not in sounded)
            + 20 * sum(high - low < 3 and low < pitch("A3") for low, high in pairwise(voicing))
            + 6 * len(set(chord.tones) - sounded)
            + 3 * sum(tone >= note.pitch for note in tune for tone in inner)
        )

    tones = [tone for tone in INNER_RANGE if tone % OCTAVE in chord.tones and tone > chord.bass]
    return min(((chord.bass, *inner) for inner in combinations(tones, 3)), key=cost)


class Arrangement:
    """Every note of a piece, counted in beats from its start."""

    def __init__(self, piece: Piece) -> None:
        self.bar = piece.beats_a_bar
        self.chords: list[Chord] = []
        self.voicings: list[Voicing] = []
        self.lines: list[list[Note]] = []
        self.backing: list[Note] = []
        for section in piece.sections:
            self._add(section)
        self.beats = self.bar * len(self.chords)
        self.notes = [note for notes in (*self.lines, self.backing) for note in notes]

    def _add(self, section: Section) -> None:
        first = len(self.chords)
        self.chords += section.chords
        written = [part for part in section.parts if not isinstance(part, Figure)]
        lines = [list(self._play(line, section, first)) for line in written]
        self.lines += lines
        for index, chord in enumerate(section.chords, first):
            before = self.voicings[-1] if index else tuple(map(pitch, ("D3", "F#3", "A3", "D4")))
            tune = [note for line in lines for note in line if note.beat // self.bar == index]
            self.voicings.append(voice(chord, before, tune))
        for part in section.parts:
            if isinstance(part, Figure):
                self.backing += self._play(part, section, first)

    def _play(self, part: Line, section: Section, first: int) -> Iterator[Note]:
        bars, figure = part.text.split("|"), isinstance(part, Figure)
        if not figure and len(bars) != len(section.chords):
            raise ValueError(f"{part.text!r} does not have a bar for each chord")
        level = part.level * section.level
        for index, bar in zip(range(first, len(self.chords)), cycle(bars)):
            for beat, beats, symbol in read_bar(bar, self.bar):
                tone = self.voicings[index][int(symbol)] if figure else pitch(symbol)
                yield Note(index * self.bar + beat, beats, tone, part.instrument, level)


def faults(music: Arrangement) -> list[str]:
    rules = (_rubs, _awkward_notes, _unresolved, _parallel_lines, _parallel_chords)
    found = {fault for rule in rules for fault in rule(music)}
    return [f"bar {beat // music.bar + 1:.0f}: {what}" for beat, what in sorted(found)]


def _rubs(music: Arrangement) -> Iterator[tuple[float, str]]:
    """A harsh interval may pass, but may not be struck or held."""
    for one, other in combinations(music.notes, 2):
        if abs(one.pitch - other.pitch) in HARSH:
            start = max(one.beat, other.beat)
            if one.beat == other.beat or min(one.end, other.end) - start > 1:
                yield start, f"{name_of(one.pitch)} rubs against {name_of(other.pitch)}"


def _awkward_notes(music: Arrangement) -> Iterator[tuple[float, str]]:
    for line in music.lines:
        yield from ((note.beat, "shrill") for note in line if note.pitch > HIGHEST)
        for note, following in pairwise(line):
            leap = abs(following.pitch - note.pitch)
            if note.end == following.beat and (leap in (TRITONE, 10, 11) or leap > OCTAVE):
                yield following.beat, f"an awkward leap to {name_of(following.pitch)}"


def _unresolved(music: Arrangement) -> Iterator[tuple[float, str]]:
    """A long or stressed note is in its chord, or moves on by step."""
    for line in music.lines:
        for note, following in zip(line, [*line[1:], line[-1]], strict=True):
            bar, beat = divmod(note.beat, music.bar)
            outside = note.pitch % OCTAVE not in music.chords[int(bar)].tones
            steps_on = abs(following.pitch - note.pitch) in (1, 2)
            if outside and (beat == 0 or note.beats >= 2) and not steps_on:
                yield note.beat, f"{name_of(note.pitch)} does not resolve"


def _parallel_lines(music: Arrangement) -> Iterator[tuple[float, str]]:
    bass = [note for note in music.backing if note.instrument == "bass"]
    for one, other in combinations([*music.lines, bass], 2):
        moves = {after.beat: (note.pitch, after.pitch) for note, after in pairwise(other)}
        for note, after in pairwise(one):
            move = moves.get(after.beat)
            if move and parallel((note.pitch, move[0]), (after.pitch, move[1])):
                yield after.beat, f"parallel fifths or octaves into {name_of(after.pitch)}"


def _parallel_chords(music: Arrangement) -> Iterator[tuple[float, str]]:
    for index, (before, after) in enumerate(pairwise(music.voicings), 1):
        if parallels(before, after):
            yield index * music.bar, "parallel fifths or octaves in the inner voices"
