import cmath
import math
import struct
import wave

import pytest

from resonance_cave.gravity.model import RUNES
from resonance_cave.resources import ASSETS
from tools import make_sounds

SHIPPED = sorted((ASSETS / "sounds").glob("*.wav"))


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))


def test_the_shipped_sounds_are_what_the_script_makes(tmp_path):
    make_sounds.write_sounds(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [path.name for path in SHIPPED]
    for path in SHIPPED:
        pairs = zip(samples(path), samples(tmp_path / path.name), strict=True)
        # Another system's sine may round the other way.
        assert max(abs(old - new) for old, new in pairs) <= 1, path.name


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_sound_is_short_and_soft_with_silent_ends(path):
    sound = samples(path)
    assert len(sound) < 2.5 * make_sounds.RATE
    assert 1000 < max(map(abs, sound)) < 16384
    assert max(map(abs, sound[:2] + sound[-20:])) <= 4


def test_each_rune_rings_with_both_of_its_notes():
    def strength(sound, frequency):
        turn = math.tau * frequency / make_sounds.RATE
        return abs(sum(cmath.rect(sample, turn * index) for index, sample in enumerate(sound)))

    assert len(set(make_sounds.RUNE_CHORDS.values())) == len(RUNES)
    for rune in RUNES:
        sound = samples(ASSETS / "sounds" / f"rune_{rune}.wav")
        for frequency in map(make_sounds.pitch, make_sounds.RUNE_CHORDS[rune]):
            assert strength(sound, frequency) > 3 * strength(sound, frequency * 1.06)
