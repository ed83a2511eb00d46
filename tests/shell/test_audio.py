import sys

import pygame
import pytest

from resonance_cave.shell.loop import STEP


def after(loop, kind, capture=False):
    pygame.event.post(pygame.Event(kind, which=1, iscapture=capture))
    for _ in range(60):
        loop.frame(STEP)


@pytest.fixture
def device(loop, monkeypatch):
    loop.scene.music = "title"
    yield lambda here: monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if here else "no-such-driver")
    pygame.mixer.quit()


def sounds_and_music_play(loop):
    loop.audio.play("win")
    return bool(
        pygame.mixer.get_init() and pygame.mixer.get_busy() and pygame.mixer.music.get_busy()
    )


@pytest.mark.parametrize("news", [pygame.AUDIODEVICEADDED, pygame.WINDOWFOCUSGAINED])
def test_a_device_that_arrives_late_brings_the_sound(loop, device, news):
    device(here=False)
    loop.start_extras()
    device(here=True)
    after(loop, pygame.AUDIODEVICEADDED, capture=True)
    assert not sounds_and_music_play(loop)
    after(loop, news)
    assert sounds_and_music_play(loop)


def test_a_device_may_be_unplugged_and_replaced(loop, device):
    loop.start_extras()
    device(here=False)
    after(loop, pygame.AUDIODEVICEREMOVED)
    assert not sounds_and_music_play(loop)
    device(here=True)
    after(loop, pygame.AUDIODEVICEADDED)
    assert sounds_and_music_play(loop)


def test_looking_for_a_device_first_as_windows_must_still_opens_it(loop, device, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        loop.start_sound()
    loop.frame(STEP)
    assert sounds_and_music_play(loop)


def test_a_device_that_will_not_open_is_not_tried_for_ever(loop, device, monkeypatch):
    tries = []

    def refuse(**_options):
        tries.append(1)
        raise pygame.error("busy")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    loop.start_sound()
    after(loop, pygame.USEREVENT)
    assert len(tries) == 1
