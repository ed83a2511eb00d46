import time
from pathlib import Path

import pygame
import pytest

from resonance_cave.shell import music as module
from resonance_cave.shell.music import Music, duration

TONE = (Path(__file__).parent.parent / "data" / "two-seconds.ogg").read_bytes()
STEP = 1 / 60


@pytest.fixture
def starts(tmp_path, monkeypatch):
    """The real mixer with a tone for each piece. Lists what it starts, and from where."""
    for name in ("title", "heart"):
        (tmp_path / name).write_bytes(TONE)
    loaded, started = [], []
    load, play = pygame.mixer.music.load, pygame.mixer.music.play

    def noting_load(path):
        assert not pygame.mixer.music.get_busy(), "this would cut the sound, or block"
        load(path)
        loaded.append(path.name)

    def noting_play(loops, start, fade_ms):
        play(loops, start, fade_ms)
        started.append((loaded[-1], round(start, 1)))

    monkeypatch.setattr(module, "music_file", tmp_path.joinpath)
    monkeypatch.setattr(module, "FADE_IN_SECONDS", 0.05)
    monkeypatch.setattr(module, "FADE_OUT_SECONDS", 0.05)
    monkeypatch.setattr(pygame.mixer.music, "load", noting_load)
    monkeypatch.setattr(pygame.mixer.music, "play", noting_play)
    pygame.mixer.quit()
    pygame.mixer.init(buffer=512)
    yield started
    pygame.mixer.quit()


def play(music, wanted, seconds=0.1):
    for _ in range(round(seconds / STEP)):
        music.tick(STEP, wanted)


def fade_towards(music, wanted):
    for _ in range(2000):
        music.tick(STEP, wanted)
        if not pygame.mixer.music.get_busy():
            return
        time.sleep(0.005)
    pytest.fail("the fade never ended")


def test_the_same_piece_carries_on(starts):
    play(Music(), "title", 10)
    assert starts == [("title", 0)]
    assert pygame.mixer.music.get_busy()


def test_a_change_waits_for_the_fade_without_blocking(starts, monkeypatch):
    monkeypatch.setattr(module, "FADE_IN_SECONDS", 0)
    monkeypatch.setattr(module, "FADE_OUT_SECONDS", 60)
    music = Music()
    play(music, "title")
    play(music, "heart", 100)
    assert starts == [("title", 0)]
    assert pygame.mixer.music.get_busy()


def test_a_piece_is_taken_up_where_it_was_left(starts):
    music = Music()
    play(music, "title", 4.5)
    for wanted in ("heart", "title"):
        fade_towards(music, wanted)
        play(music, wanted)
    assert starts == [("title", 0), ("heart", 0), ("title", 0.5)]


def test_silence_can_be_wanted(starts):
    music = Music()
    play(music, "title")
    fade_towards(music, "")
    play(music, "")
    assert starts == [("title", 0)]
    assert not pygame.mixer.music.get_busy()


def test_volume_acts_at_once_and_nothing_streams_at_zero(starts):
    music = Music()
    play(music, "title", 1)
    music.volume = 0.5
    assert pygame.mixer.music.get_volume() == 0.25
    music.volume = 0
    assert not pygame.mixer.music.get_busy()
    play(music, "title", 1)
    music.volume = 0.05
    play(music, "title")
    assert pygame.mixer.music.get_volume() > 0
    assert starts == [("title", 0), ("title", 1)]


def test_it_waits_for_a_mixer_and_outlives_one(starts):
    music = Music()
    for _ in range(2):
        pygame.mixer.quit()
        music.volume = 0.5
        play(music, "heart")
        play(music, "title")
        pygame.mixer.init(buffer=512)
        music.reset()
        play(music, "title")
        assert pygame.mixer.music.get_busy()
        assert pygame.mixer.music.get_volume() == 0.25
    assert [name for name, _ in starts] == ["title", "title"]


@pytest.mark.parametrize(
    "damaged",
    [None, b"", b"not music", TONE[:40], TONE[:1000], TONE[:-200], TONE[:99] + TONE[400:]],
    ids=["missing", "empty", "text", "stub", "headers cut", "end cut", "hole"],
)
def test_a_bad_file_does_not_stop_the_next_piece(starts, tmp_path, damaged):
    if damaged is not None:
        (tmp_path / "pumice").write_bytes(damaged)
    music = Music()
    play(music, "pumice")
    fade_towards(music, "title")
    play(music, "title")
    assert starts[-1] == ("title", 0)


def test_duration_is_read_from_the_file(tmp_path):
    (tmp_path / "tone").write_bytes(TONE)
    assert duration(tmp_path / "tone") == 2
