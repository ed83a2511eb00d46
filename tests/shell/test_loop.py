from itertools import pairwise

import pygame
import pytest

from resonance_cave.shell import loop as loop_module
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.window import Window


def test_a_slow_frame_is_caught_up(loop):
    loop.frame(2.5 * STEP)
    assert loop.scene.seconds == 2 * STEP


def test_a_stall_is_not_caught_up(loop):
    loop.frame(60)
    loop.frame(0)
    assert 0 < loop.scene.seconds < 0.25


class Clock:
    """Time that passes only in sleep, which always runs a little over."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.0005 * bool(seconds)


def instants_drawn_in_a_second(loop, monkeypatch, clock):
    instants = []

    def move(ahead):
        instants.append(loop.scene.seconds + ahead)
        loop.damage(pygame.Rect(0, 0, 1, 1))
        loop.running = clock.now < 1

    monkeypatch.setattr(loop_module, "time", clock)
    monkeypatch.setattr(loop.scene, "before_drawing", move)
    loop.loop()
    return instants[2:]


@pytest.mark.parametrize(("reported", "hertz"), [(0, 60), (60, 60), (120, 120), (144, 144)])
def test_frames_follow_the_monitor_and_the_step_stays(loop, monkeypatch, reported, hertz):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [reported])
    loop.follow_window()
    for earlier, later in pairwise(instants_drawn_in_a_second(loop, monkeypatch, Clock())):
        assert later - earlier == pytest.approx(1 / hertz)
    assert loop.scene.seconds == pytest.approx(1, abs=2 * STEP)


def test_under_vsync_no_refresh_is_slept_through(loop, monkeypatch):
    clock, hertz = Clock(), 119.88

    def flip(_window):
        clock.now = (int(clock.now * hertz + 1e-6) + 1) / hertz

    loop.window.hertz = 119
    monkeypatch.setattr(Window, "waits_for_vsync", True)
    monkeypatch.setattr(Window, "flip", flip)
    for earlier, later in pairwise(instants_drawn_in_a_second(loop, monkeypatch, clock)):
        assert later - earlier == pytest.approx(1 / hertz)
