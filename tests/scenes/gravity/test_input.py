import pygame
import pytest

from resonance_cave.gravity.model import Status
from resonance_cave.scenes.gravity.session.journey import Journey
from resonance_cave.shell.actions import Action
from resonance_cave.shell.loop import STEP
from tests.scenes.helpers import pixels, play, point, words_on

TUNNEL = "@...........X*"


def hold(robot, name, seconds):
    robot.post_key(pygame.KEYDOWN, name)
    robot.run_for(seconds)


def press_raw(robot, key, scancode):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=0, unicode=""))
    robot.game.frame(STEP)


def test_keys_that_arrive_in_one_frame_all_count(robot):
    scene = play(robot, "@.O..:X", "###.##*")
    for letter in "rrrrRrrdu":
        robot.post_move(letter)
    robot.game.frame(STEP)
    assert (scene.run.moves, scene.run.state.status) == ("rrrrRrrdu", Status.WON)


def test_a_key_shows_in_the_next_frame(robot):
    play(robot, TUNNEL)
    before = pixels(robot.game.window.surface)
    robot.post_move("r")
    robot.game.frame(0)
    assert pixels(robot.game.window.surface) != before


@pytest.mark.parametrize("released_in_the_stall", [True, False])
def test_a_stall_never_doubles_a_press(robot, released_in_the_stall):
    scene = play(robot, TUNNEL)
    hold(robot, "RIGHT", 0.05)
    if released_in_the_stall:
        robot.post_key(pygame.KEYUP, "RIGHT")
    robot.game.frame(0.3)
    robot.game.frame(STEP)
    assert scene.run.moves == "r"


def test_the_systems_own_repeats_are_ignored(robot):
    scene = play(robot, "@.O..X")
    for _ in range(4):
        hold(robot, "RIGHT", STEP)
    assert scene.run.moves == "r"


@pytest.mark.parametrize(
    ("rows", "stops_at"),
    [(["@..::..#X"], (6, 0)), (["@...O..X"], (3, 0)), (["####O##", "@...:.X"], (3, 1))],
)
def test_a_held_key_walks_but_moves_no_rock(robot, rows, stops_at):
    scene = play(robot, *rows)
    hold(robot, "RIGHT", 2)
    assert (scene.run.state.player, scene.run.state.rocks) == (stops_at, scene.entry.level.rocks)


def test_a_held_key_does_not_leak_through_a_restart(robot):
    scene = play(robot, TUNNEL)
    hold(robot, "RIGHT", 0.5)
    robot.tap("r")
    robot.run_for(1)
    assert scene.run.moves == ""


@pytest.mark.parametrize("rows", [["#O#", "@:X"], ["@..X"]], ids=["loss", "win"])
def test_a_held_key_does_not_leak_through_an_ending(robot, rows):
    robot.game.change_settings(save_progress=False)
    scene = play(robot, *rows)
    hold(robot, "RIGHT", 2.5)
    assert robot.game.scene is not scene
    robot.tap("RETURN")
    robot.run_for(1)
    assert (robot.game.scene, scene.run.moves) == (scene, "")


def test_losing_the_focus_lets_go_of_keys(robot):
    scene = play(robot, TUNNEL)
    hold(robot, "RIGHT", STEP)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    robot.run_for(1)
    assert scene.run.moves == "r"


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        (["g", "RIGHT", "RIGHT"], "Rr"),
        (["g", "UP", "RIGHT"], "r"),
        (["g", "g", "d"], "r"),
        (["g", "ESCAPE", "RIGHT"], "r"),
    ],
)
def test_the_pick_is_raised_for_one_direction(robot, keys, moves):
    scene = play(robot, "@:.X")
    robot.tap(*keys)
    assert scene.run.moves == moves


def test_a_raised_pick_is_announced(robot):
    scene = play(robot, "@:.X")
    robot.tap("g")
    assert "Pick raised" in words_on(scene)
    assert scene.control(Action.DIG).active


def test_there_is_no_undo(robot):
    scene = play(robot, TUNNEL)
    robot.tap("RIGHT", "u", "BACKSPACE")
    robot.tap("z", modifiers=pygame.KMOD_LCTRL)
    assert scene.run.moves == "r"


@pytest.mark.parametrize(("key", "modifiers"), [("z", 0), ("u", 0), ("z", pygame.KMOD_LCTRL)])
@pytest.mark.parametrize("moves", ["r", "rr"], ids=["playing", "crushed"])
def test_an_undo_key_says_what_to_press_instead(robot, key, modifiers, moves):
    play(robot, "##O#", "@.:X")
    robot.type_moves(moves)
    robot.run_for(2)
    robot.tap(key, modifiers=modifiers)
    assert "There is no undo. Press R to start again" in robot.game.toasts.shown


def test_a_click_beside_the_miner_steps_or_pushes(robot):
    scene = play(robot, "@:O..X")
    for cell in ((1, 0), (2, 0)):
        robot.click(scene.board.pixel_of(cell))
    assert (scene.run.moves, scene.run.state.rocks[0].cell) == ("rr", (3, 0))


def test_pointing_shows_the_route_and_a_rocks_partners(robot):
    scene = play(robot, "@#.a.aX", "...####")
    point(robot, scene.board.pixel_of((2, 0)))
    assert [marker.place for marker in scene.markers()] == [(0, 1), (1, 1), (2, 1), (2, 0)]
    point(robot, scene.board.pixel_of((5, 0)))
    assert [marker.place for marker in scene.markers()] == [(3, 0), (5, 0)]


def test_a_french_keyboard_walks_by_place(robot):
    scene = play(robot, "...", "..@", "X*.")
    press_raw(robot, pygame.K_z, pygame.KSCAN_W)
    press_raw(robot, pygame.K_q, pygame.KSCAN_A)
    press_raw(robot, pygame.K_a, pygame.KSCAN_Q)
    assert scene.run.moves == "ul"


def test_a_russian_keyboard_walks_digs_and_restarts(robot):
    scene = play(robot, "@.:X")
    for letter, scancode in (("в", pygame.KSCAN_D), ("п", pygame.KSCAN_G), ("в", pygame.KSCAN_D)):
        press_raw(robot, ord(letter), scancode)
    assert scene.run.moves == "rR"
    press_raw(robot, ord("к"), pygame.KSCAN_R)
    assert scene.run.moves == ""


def test_the_buttons_under_the_board_walk_and_dig(robot):
    scene = play(robot, "@.:X")
    for action in (Action.RIGHT, Action.DIG, Action.RIGHT, Action.LEFT):
        robot.click_on(action)
    assert scene.run.moves == "rRl"


def test_a_click_walks_through_open_tunnel_only(robot):
    scene = play(robot, "@:.O.X", "...###")
    for cell in ((4, 0), (3, 0)):
        robot.click(scene.board.pixel_of(cell))
        robot.run_for(0.5)
    assert scene.run.moves == ""
    robot.click(scene.board.pixel_of((2, 0)))
    robot.run_for(1)
    assert scene.run.moves == "drru"


def test_a_clicked_walk_goes_round_the_lit_exit(robot):
    scene = play(robot, "@X.", "...")
    robot.click(scene.board.pixel_of((2, 0)))
    robot.run_for(1)
    assert (scene.run.state.player, scene.run.playing) == ((2, 0), True)


def test_a_rebound_key_works_and_is_remembered(launch):
    robot = launch()
    for name in ("Settings", "Keys", "Dig"):
        robot.click_on(name)
    robot.tap("r")
    robot = launch()
    scene = play(robot, "@:.X")
    robot.tap("r", "RIGHT")
    assert scene.run.moves == "R"
    robot.tap("g")  # Restart lost its key, and was given the one that digging had.
    assert scene.run.moves == ""


def test_a_double_click_does_not_land_on_the_screen_that_it_opened(robot):
    robot.game.shared(Journey).take_arrival(robot.game.shared(Journey).chapters[0])
    robot.click_on("play")
    scene = robot.game.scene
    place = scene.control(Action.DIG).rect.center
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=2))
    robot.game.frame(STEP)
    assert not scene.steering.armed
