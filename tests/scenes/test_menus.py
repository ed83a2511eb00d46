from itertools import combinations

import pygame
import pytest

from resonance_cave.scenes.gravity.journey.arrival import Opening
from resonance_cave.scenes.gravity.view.mountain import Chamber
from resonance_cave.shell.actions import DIRECTIONS, Press
from resonance_cave.shell.widgets import Control

ROUTES = [
    (),
    ("Level map",),
    ("Endless caves",),
    ("Endless caves", "calendar"),
    ("Custom levels",),
    ("How to play",),
    ("Settings",),
    ("Settings", "Keys"),
    ("Settings", "Keys", "Tools"),
    ("Settings", "Gamepad"),
    ("Settings", "Accessibility"),
    ("Settings", "Privacy"),
    ("play", "menu"),
]
PENCIL_ROUTES = [("cave_puzzle",), ("cave_puzzle", "solver"), ("cave_puzzle", "print")]


def follow(robot, route):
    for name in route:
        robot.click_on(name)
        if isinstance(robot.game.scene, Opening):
            robot.tap("SPACE")


def controls(scene):
    return [widget for widget in scene.widgets if isinstance(widget, Control)]


@pytest.mark.parametrize("route", ROUTES, ids="/".join)
def test_directions_alone_reach_every_control(robot, route):
    follow(robot, route)
    scene = robot.game.scene
    reached, frontier = {scene.focus}, [scene.focus]
    while frontier:
        origin = frontier.pop()
        for direction in DIRECTIONS:
            scene.focus = origin
            scene.press(Press(direction))
            if scene.focus not in reached:
                reached.add(scene.focus)
                frontier.append(scene.focus)
    assert reached == {control.name for control in controls(scene) if control.enabled}


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (900, 1200)], ids=str)
def test_controls_fit_the_window_and_do_not_overlap(launch, size):
    robot = launch(size)
    robot.game.change_settings(text_size=200)
    for route in [*ROUTES, ("play",)]:
        follow(robot, route)
        rects = [control.rect for control in controls(robot.game.scene)]
        # The mountain scrolls.
        fixed = [c.rect for c in controls(robot.game.scene) if not isinstance(c, Chamber)]
        assert all(robot.game.ui.area.contains(rect) for rect in fixed), route
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2)), route
        robot.game.pop_to(robot.game.scenes[0])


@pytest.mark.parametrize("route", [*ROUTES, *PENCIL_ROUTES], ids="/".join)
def test_controls_keep_their_own_names_in_any_language(robot, route):
    follow(robot, route)
    scene = robot.game.scene
    names = [control.name for control in controls(scene)]
    assert len(set(names)) == len(names)
    robot.game.change_settings(language="de")
    scene.refresh()
    assert [control.name for control in controls(scene)] == names


def test_every_chapter_of_the_guide_can_be_opened(robot):
    robot.click_on("How to play")
    seen = set()
    for _ in range(9):
        seen.add(
            pygame.image.tobytes(robot.game.window.surface.subsurface(250, 80, 500, 500), "RGB")
        )
        robot.tap("DOWN")
        robot.run_for(0.2)
    assert len(seen) == 9


def test_f11_and_alt_enter_toggle_full_screen(robot):
    robot.tap("F11")
    assert robot.game.settings.fullscreen
    robot.tap("RETURN", modifiers=pygame.KMOD_LALT)
    assert (robot.game.settings.fullscreen, len(robot.game.scenes)) == (False, 1)


def test_a_resized_window_is_laid_out_again(robot):
    robot.tap("RETURN", "SPACE")
    small = robot.game.scene.board.cell
    robot.game.window.resize((1600, 1200))
    robot.run_for(0.1)
    assert robot.game.scene.board.cell > 1.7 * small
