from contextlib import closing

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from resonance_cave.shell import placement, sdl
from resonance_cave.shell.loop import STEP
from resonance_cave.shell.theme import Metrics
from resonance_cave.shell.window import Window
from resonance_cave.storage import Store
from resonance_cave.storage.settings import acceptable


def test_on_a_hidpi_screen_a_click_lands_under_the_pointer(loop, monkeypatch):
    # SDL's dummy screen has one pixel to a point, so the window is handed a finer surface.
    monkeypatch.setattr(Window, "surface", pygame.Surface((1200, 900)))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(700, 100), button=1))
    loop.frame(0)
    assert loop.scene.places == [(1050, 150)]


LAPTOP, BESIDE = Rect(0, 0, 1440, 860), Rect(-1920, 0, 1920, 1080)


def settle(loop, kind):
    pygame.event.post(pygame.Event(kind))
    for _ in range(30):
        loop.frame(STEP)


def reopened():
    store = Store()
    with closing(Window(settings=store.settings)) as window:
        return window.surface.size, store.settings


def test_the_window_comes_back_as_it_was_left(loop):
    loop.window.resize((900, 650))
    settle(loop, pygame.WINDOWSIZECHANGED)
    assert reopened()[0] == (900, 650)


def test_a_maximised_window_remembers_the_size_to_go_back_to(loop, monkeypatch):
    loop.window.resize((1024, 768))
    monkeypatch.setattr(sdl, "flags_of", lambda _window: sdl.MAXIMISED)
    settle(loop, pygame.WINDOWMAXIMIZED)
    _size, settings = reopened()
    assert (settings.maximised, settings.window_place[2:]) == (True, (800, 600))


def test_full_screen_is_not_remembered_as_a_size(loop):
    loop.change_settings(fullscreen=True)
    settle(loop, pygame.WINDOWSIZECHANGED)
    assert loop.settings.window_place is None


@pytest.mark.parametrize("place", ["big", [1, 2, 3], [0, 0, 0, 0], [2**40, 0, 800, 600], {}])
def test_a_senseless_place_is_ignored(place):
    assert acceptable({"window_place": place}) == {}


@pytest.mark.parametrize("place", [Rect(-1500, 100, 1280, 720), Rect(-400, 100, 900, 700)])
def test_a_window_stays_put_until_its_monitor_goes(place):
    assert placement.on_screen(place, [LAPTOP, BESIDE]) == place
    moved = placement.on_screen(place, [LAPTOP])
    assert LAPTOP.contains(moved) and moved.size == place.size


@given(st.builds(Rect, *[st.integers(-5000, 5000)] * 2, *[st.integers(100, 5000)] * 2))
def test_the_title_bar_can_always_be_reached(place):
    moved = placement.on_screen(place, [LAPTOP])
    assert LAPTOP.collidepoint(moved.centerx, moved.top - 1)


def test_a_window_whose_monitor_is_unplugged_comes_back(loop, monkeypatch):
    monkeypatch.setattr(sdl, "work_areas", lambda: [BESIDE])
    settle(loop, 0x150)
    assert BESIDE.contains(loop.settings.window_place)


def test_at_200_percent_the_window_fits_a_1080p_monitor():
    area = Rect(0, 0, 960, 500)
    first = placement.first_place(area)
    assert area.contains(first.move(0, -30)) and area.contains(first)
    assert Metrics(tuple(2 * side for side in placement.least_size(area))).unit > 1.3
    assert placement.least_size(LAPTOP) == (800, 600)


def test_the_setting_follows_the_green_button(loop, monkeypatch):
    for fullscreen in (True, False):
        monkeypatch.setattr(sdl, "cocoa_is_fullscreen", lambda _window, now=fullscreen: now)
        settle(loop, pygame.WINDOWSIZECHANGED)
        assert loop.settings.fullscreen is fullscreen
