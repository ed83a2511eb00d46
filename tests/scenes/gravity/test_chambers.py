import pygame
import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.design.playtest import Playtest
from resonance_cave.scenes.gravity.library.cards import picture_of
from resonance_cave.scenes.gravity.play.playback import Playback
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.journey import load_stops
from resonance_cave.shell.loop import STEP
from resonance_cave.tiled import write_map
from tests.scenes.helpers import pixels, play, point, words_on

TWO = ("....#.:..*", "@a.X#a.@.X")
OUT = "urrrd"  # of the first chamber, with no push
THREE = ("*:..#.:.#.:.", "@a.X#@.X#@a*", "#########..X")
STOPPED = ("....#@..", "@a.X#Xa:")


def veiled(robot, rows=TWO):
    robot.game.push(scene := Play(robot.game, Entry(parse_picture(rows), "test", veiled=True)))
    robot.run_for(0.3)
    return scene


def listen(robot, monkeypatch):
    heard = []
    monkeypatch.setattr(robot.game.audio, "play", lambda name, pan=0: heard.append(name))
    return heard


def width_of_a_cell(board, cell):
    return board.pixel_of((cell[0] + 1, cell[1]))[0] - board.pixel_of(cell)[0]


def test_the_key_brings_each_chamber_close_and_a_move_comes_back(robot):
    board = play(robot, *THREE).board
    assert width_of_a_cell(board, (0, 0)) == board.cell > width_of_a_cell(board, (5, 0)) >= 24
    for near in (1, 2, 0, 1):
        robot.tap("v")
        assert board.near == near
    robot.run_for(0.5)
    assert width_of_a_cell(board, (5, 0)) == board.cell > width_of_a_cell(board, (0, 0))
    robot.type_moves("u")
    assert board.near == 0
    robot.tap("v", "ESCAPE")
    assert board.near == 0
    assert isinstance(robot.game.scene, Play)


def test_a_click_or_the_right_trigger_brings_a_chamber_close_and_moves_nobody(robot):
    scene = play(robot, *THREE)
    for cell, near in (((10, 2), 2), ((10, 2), 0), ((6, 1), 1), ((0, 0), 0)):
        robot.click(scene.board.pixel_of(cell))
        robot.run_for(0.5)
        assert (scene.board.near, scene.run.moves) == (near, "")
    robot.click(scene.board.pixel_of((0, 0)))
    assert scene.run.moves == "u"
    axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
    pygame.event.post(
        pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=30000)
    )
    robot.run_for(0.1)
    assert scene.board.near == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_drawing_only_the_damage_gives_the_same_picture(robot, reduced_motion):
    game = robot.game
    game.change_settings(reduced_motion=reduced_motion)
    play(robot, *THREE)
    for letter, frames in zip("udrurrdU", (2, 4, 16, 4, 2, 2, 30, 4), strict=True):
        robot.post_move(letter)
        for _ in range(frames):
            game.frame(3 * STEP)
            patched = pixels(game.window.surface)
            game.damage()
            game.frame(0)
            assert pixels(game.window.surface) == patched
    assert game.scene.run.state.chamber == 1


def test_a_still_screen_draws_nothing(robot):
    robot.game.change_settings(reduced_motion=True)
    play(robot, *TWO)
    robot.type_moves("r")
    robot.run_for(1.5)
    assert not any(robot.game.frame(STEP) for _ in range(30))


def test_a_push_blocked_from_afar_shows_where_and_so_does_its_preview(robot):
    board = play(robot, *STOPPED).board

    def is_crossed():
        robot.run_for(0.05)
        return min(robot.game.window.surface.get_at(board.pixel_of((7, 1)))) > 200

    robot.post_key(pygame.KEYDOWN, "p")
    assert is_crossed()
    robot.post_key(pygame.KEYUP, "p")
    assert not is_crossed()
    robot.post_move("r")
    assert is_crossed()


def test_leaving_is_a_journey_with_a_sound_and_no_dialog(robot, monkeypatch):
    scene, heard = play(robot, *TWO), listen(robot, monkeypatch)
    robot.type_moves(OUT)
    robot.run_for(0.6)
    assert scene.board.travelling
    robot.run_for(1)
    assert (robot.game.scene, scene.board.near, scene.board.busy) == (scene, 1, False)
    assert [name for name in heard if name != "step"] == ["journey", "arrive"]


@pytest.mark.parametrize("hurry", ["key", "move", "click", "reduced motion"])
def test_the_journey_can_be_hurried(robot, hurry):
    robot.game.change_settings(reduced_motion=hurry == "reduced motion")
    scene = play(robot, *TWO)
    robot.type_moves(OUT + "u" * (hurry == "move"))
    if hurry == "key":
        robot.tap("RETURN")
    elif hurry == "click":
        robot.click(scene.board.pixel_of((8, 1)))
    robot.run_for(0.15)
    assert not scene.board.travelling
    assert scene.run.moves == OUT + "u" * (hurry == "move")


def test_a_held_key_does_not_walk_on_in_the_next_chamber(robot):
    scene = play(robot, "@.X#@...X")
    robot.post_key(pygame.KEYDOWN, "RIGHT")
    robot.run_for(2)
    assert scene.run.state.player == (4, 0)


def test_being_crushed_on_arrival_is_told_as_that(robot):
    play(robot, "....#....", "@a.X#a@.X")
    robot.type_moves("rurrd")
    robot.run_for(3.5)
    assert "A rock lay where you arrived." in words_on(robot.game.scenes[-2])


def test_the_counter_has_the_crystals_of_the_miners_chamber(robot):
    scene = play(robot, "@*X#@***X")

    def left():
        return next(w.value for w in scene.widgets if getattr(w, "name", "") == "Left")

    assert left() == "1"
    robot.type_moves("rr")
    assert left() == "3"


def test_a_restart_begins_in_the_first_chamber_and_offers_each_start(robot):
    scene = play(robot, *THREE)
    robot.type_moves("urrrdrru")
    robot.tap("r")
    assert scene.board.near == 0
    second, third = (w for w in scene.widgets if getattr(w, "label", "").startswith("Chamber"))
    assert (second.label, third.label) == ("Chamber 2", "Chamber 3")
    point(robot, second.rect.center)
    assert scene.board.near == 1
    point(robot, (0, 0))
    robot.tap("RETURN")
    assert scene.board.near == 2
    robot.tap("UP", "RETURN")
    robot.run_for(2.5)
    assert (scene.run.moves, scene.board.near) == ("urrrd", 1)


def test_a_start_stays_on_the_strip_after_a_long_attempt(robot):
    robot.game.change_settings(reduced_motion=True)
    scene = play(robot, "@X#@" + ":" * 9, *["###" + ":" * 10] * 3, "###" + ":" * 9 + "X")
    robot.type_moves("r" + "r" * 9 + "d" + "l" * 9 + "d" + "r" * 9 + "d" + "l" * 9)
    robot.tap("r")
    robot.click_on("Chamber 2")
    assert scene.run.moves == "r"


def test_the_review_goes_back_to_the_chamber_of_the_move_to_blame(robot):
    play(robot, "....#X..@", "@a.X#a.##", "######*##")
    robot.type_moves("rurrdl")
    robot.tap("y")
    review = robot.game.scene
    robot.run_until(lambda: "Move 1" in words_on(review))
    assert review.board.near == 0
    robot.tap("v")
    assert review.board.near == 1


def test_what_lies_behind_a_veil_changes_no_pixel(robot):
    robot.game.change_settings(reduced_motion=True)
    seen = []
    for rows in (TWO, ("....#*:O@.", "@a.X#a.:X*")):
        scene = veiled(robot, rows)
        robot.tap("v")
        robot.click((790, 300))
        robot.post_key(pygame.KEYDOWN, "p")
        robot.run_for(0.1)
        thumbnail = picture_of(scene.entry, (200, 120), locked=False)
        seen.append((pixels(robot.game.window.surface), pixels(thumbnail)))
        robot.post_key(pygame.KEYUP, "p")
        robot.run_for(0.1)
        robot.game.pop()
    assert seen[0] == seen[1]


def test_a_ripple_leaves_through_the_wall_of_a_veiled_level(robot):
    board = veiled(robot).board
    x, _ = board.pixel_of((3, 1))
    stone = robot.game.window.surface.subsurface(x + board.cell, 200, 60, 300)
    before = pixels(stone)
    robot.type_moves("r")
    robot.run_for(0.35)
    assert pixels(stone) != before
    robot.run_for(1)
    assert pixels(stone) == before


def test_arriving_lifts_the_veil_for_good_and_adds_the_card(launch):
    def guide_tells(robot):
        robot.game.open(Place.GUIDE)
        words = words_on(robot.game.scene)
        robot.game.pop()
        return "Chambers" in words

    robot = launch()
    robot.game.change_settings(save_progress=True)
    scene = veiled(robot)
    robot.type_moves(OUT[:-1])
    assert (scene.board.shown, guide_tells(robot)) == (1, False)
    robot.type_moves(OUT[-1])
    robot.tap("r")
    assert (scene.board.shown, guide_tells(robot)) == (2, True)
    robot = launch()
    assert (veiled(robot).board.shown, guide_tells(robot)) == (2, True)


def test_a_chapter_veils_only_its_first_level(tmp_path):
    (home := tmp_path / "levels" / "secret").mkdir(parents=True)
    (home / "chapter.toml").write_text("veiled_first = true", encoding="utf-8")
    for name in "12":
        write_map(parse_picture(TWO), home / f"{name}.tmx")
    assert [stop.entry.veiled for stop in load_stops(home.parent)] == [True, False]


def test_playback_and_the_playtest_follow_the_miner(robot, tmp_path):
    level = parse_picture(TWO)
    robot.game.push(scene := Playback(robot.game, Entry(level), OUT, "Best"))
    robot.run_for(3.5)
    assert scene.board.near == 1
    write_map(level, tmp_path / "cave.tmx")
    robot.game.push(scene := Playtest(robot.game, tmp_path / "cave.tmx"))
    robot.type_moves(OUT)
    robot.run_for(1.5)
    assert scene.viewport().collidepoint(scene.board.pixel_of((9, 1)))
    robot.tap("u")
    assert scene.board.near == 0


@pytest.mark.parametrize(
    "rows",
    [
        ("@" + "." * 15 + "X", "#" * 17, "@" + "." * 15 + "X"),
        ("@X#@.", "###.#", "X...#"),
        ("@a.X#@X", "#######", "##a.###"),
        ("@X" + "." * 40 + "#@" + "." * 40 + "X", *["." * 42 + "#" + "." * 42] * 20),
    ],
    ids=["one above the other", "one round the other", "a pocket", "huge"],
)
def test_chambers_of_any_shape_can_be_seen(robot, rows):
    scene = play(robot, *rows)
    for start in scene.run.level.starts:
        assert scene.board.cell_at(scene.board.pixel_of(start)) == start
        robot.tap("v")
        robot.run_for(0.4)
    for rock in scene.run.state.rocks:
        assert scene.board.cell_at(scene.board.pixel_of(rock.cell)) == rock.cell
