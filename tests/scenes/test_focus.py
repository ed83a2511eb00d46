import pygame

from resonance_cave.scenes.title import Title
from tests.scenes.helpers import play


def press_and_lose_focus(robot, place):
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    robot.run_for(1)


def test_a_button_held_as_the_focus_goes_is_not_chosen(robot):
    place = robot.game.scene.control("play").rect.center
    press_and_lose_focus(robot, place)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=place, button=1))
    robot.run_for(0.1)
    assert isinstance(robot.game.scene, Title)
    robot.click(place)
    assert not isinstance(robot.game.scene, Title)


def test_the_next_click_counts_though_sdl_reports_only_its_end(robot, monkeypatch):
    press_and_lose_focus(robot, (1, 1))
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda desktop: (not desktop, False, False))
    place = robot.game.scene.control("play").rect.center
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=place, button=1))
    robot.run_for(0.1)
    assert not isinstance(robot.game.scene, Title)


def test_a_drag_ends_as_the_focus_goes(robot, monkeypatch):
    scene, touches = play(robot, "@..X"), []
    monkeypatch.setattr(scene, "point", lambda pointer: touches.append(pointer.touch.name))
    press_and_lose_focus(robot, (400, 300))
    assert touches == ["DOWN", "UP"]
