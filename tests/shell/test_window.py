import pygame

from resonance_cave.shell.window import Window


def test_on_a_hidpi_screen_a_click_lands_under_the_pointer(loop, monkeypatch):
    # SDL's dummy screen has one pixel to a point, so the window is handed a finer surface.
    monkeypatch.setattr(Window, "surface", pygame.Surface((1200, 900)))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(700, 100), button=1))
    loop.frame(0)
    assert loop.scene.places == [(1050, 150)]
