import pytest

from resonance_cave.shell.music import PIECES, duration, music_file
from tools.make_sounds import RUNE_CHORDS, THIRDS
from tools.music.harmony import Arrangement, faults
from tools.music.notation import SCALE, Figure, Line, Piece, Section, chord, mirrored, pitch
from tools.music.pieces import SCORES


def sketch(chords, *lines):
    return Piece(8, 4, 2, (Section(chords, *(Line("glass", text) for text in lines)),))


def test_every_piece_is_shipped_at_its_written_length_in_600_kilobytes_on_average():
    assert tuple(SCORES) == PIECES
    for name, piece in SCORES.items():
        assert duration(music_file(name)) == piece.seconds >= 120
    assert sum(path.stat().st_size for path in music_file("title").parent.iterdir()) <= 6_000_000


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_keeps_the_rules_and_is_never_busy(name):
    music = Arrangement(SCORES[name])
    assert faults(music) == []
    assert len({note.beat for note in music.notes}) < 1.5 * SCORES[name].seconds


def test_the_music_and_the_runes_share_a_scale():
    runes = [*THIRDS.values(), *(note for pair in RUNE_CHORDS.values() for note in pair)]
    assert {note[:-1] for note in runes} == set(SCALE)


@pytest.mark.parametrize(
    ("piece", "fault"),
    [
        (sketch("D Em", "A4:4 | B4:4", "D4:4 | E4:4"), "bar 2: parallel fifths or octaves into B4"),
        (sketch("G7", "G4:4", "F#4:4"), "bar 1: G4 rubs against F#4"),
        (sketch("A7", "G4:2 C#5:2"), "bar 1: an awkward leap to C#5"),
        (sketch("D", "G4:2 D5:2"), "bar 1: G4 does not resolve"),
        (sketch("D", "D6:4"), "bar 1: shrill"),
    ],
)
def test_each_rule_finds_its_fault(piece, fault):
    assert faults(Arrangement(piece)) == [fault]


@pytest.mark.parametrize("text", ["D4:3 | D4:4", "D4:4"])
def test_a_line_must_fill_its_bars(text):
    with pytest.raises(ValueError, match="D4"):
        Arrangement(sketch("D D", text))


def test_chords_are_spelt_from_the_scale():
    assert chord("Em7/G").bass == pitch("G2")
    assert chord("Em7/G").tones == tuple(SCALE[name] for name in ("E", "G", "B", "D"))


def test_inner_voices_hold_what_two_chords_share():
    music = Arrangement(Piece(8, 4, 2, (Section("D Bm", Figure("pad", "1+2+3:4")),)))
    before, after = (set(voicing[1:]) for voicing in music.voicings)
    assert before - after == {pitch("A3")}
    assert after - before == {pitch("B3")}


def test_a_mirrored_line_goes_the_other_way():
    assert mirrored("F#5:2 E5 - | B4:4") == "D4:2 E4 - | A4:4"


def test_rendering_repeats_exactly_and_a_last_note_rings_on_into_the_start():
    pytest.importorskip("numpy")
    from tools.music.synth import RATE, render

    piece = sketch("D D", "-:4 | -:2 A4 -")
    sound = render("sketch", piece)
    assert (sound == render("sketch", piece)).all()
    assert abs(sound[:, : RATE // 10]).max() > abs(sound).max() / 10
    steps = abs(sound[:, 1:] - sound[:, :-1])
    assert abs(sound[:, 0] - sound[:, -1]).max() <= steps[:, -100:].max() * 1.1
