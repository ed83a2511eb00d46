import pygame
import pytest
from pypdf import PdfReader

from resonance_cave.corral.explain import grade
from resonance_cave.corral.model import Difficulty
from resonance_cave.scenes.corral import printing
from resonance_cave.scenes.corral.play.screen import Play
from resonance_cave.scenes.corral.self_test import self_test
from resonance_cave.scenes.title import Title
from resonance_cave.shell.dialog import Dialog
from tests.scenes.corral.helpers import EASY, TWO_ANSWERS, arrive_at, begin, open_home
from tests.scenes.helpers import words_on


def test_the_next_puzzle_is_made_ahead_as_chosen(robot):
    open_home(robot)
    robot.click_on("5×5")
    robot.click_on("Hard")
    robot.tap("UP", "RIGHT")
    robot.run_until(lambda: not robot.game.background_worker.busy)
    robot.click_on("New Puzzle")
    scene = robot.game.scene
    assert (scene.puzzle.width, scene.puzzle.height) == (5, 6)
    assert grade(scene.puzzle) is Difficulty.HARD


def test_a_long_wait_can_be_cancelled(robot):
    robot.game.change_settings(corral_width=30, corral_height=30, corral_difficulty="hard")
    home = open_home(robot)
    robot.click_on("New Puzzle")
    robot.run_until(lambda: robot.game.scene is not home)
    assert "Making a puzzle" in words_on(robot.game.scene)
    robot.click_on("Cancel")
    robot.click_on("5×5")
    robot.click_on("New Puzzle")
    assert arrive_at(robot, Play).puzzle.width == 5


def test_the_address_can_be_copied(robot):
    begin(robot)
    robot.tap("c", modifiers=pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text() == f"https://puzz.link/p?{EASY}"


def save(robot):
    robot.click_on("save")
    return arrive_at(robot, Dialog)


def test_sheets_are_saved_under_new_names_and_the_player_is_told_where(robot):
    open_home(robot)
    for name in ("cave-7x7-1.pdf", "cave-7x7-2.pdf"):
        robot.click_on("Print a sheet")
        path = printing.folder(robot.game) / name
        assert str(path) in save(robot).body
        assert PdfReader(path).pages[-1].extract_text().count("7 × 7") == 4
        robot.click_on("Copy the file's path")
        assert pygame.scrap.get_text() == str(path)


@pytest.mark.parametrize(
    ("answers", "said"), [(False, "cave-7x7-1.pdf"), (True, "has several answers")]
)
def test_a_puzzle_with_two_answers_prints_only_without_one(robot, answers, said):
    begin(robot, TWO_ANSWERS)
    robot.tap("ESCAPE")
    robot.click_on("Save for printing")
    if answers:
        robot.click_on("With answers")
    assert said in save(robot).body


def test_a_folder_that_cannot_be_made_is_reported(robot):
    folder = printing.folder(robot.game)
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_bytes(b"")
    open_home(robot)
    robot.click_on("Print a sheet")
    dialog = save(robot)
    assert dialog.heading == "Nothing was saved" and str(folder) in dialog.body


def test_the_self_test_ends_on_the_title_screen(robot):
    self_test(robot)
    assert isinstance(robot.game.scene, Title)


def test_the_self_test_says_why_it_fails(robot, monkeypatch):
    monkeypatch.setattr(Play, "point", lambda self, pointer: True)
    with pytest.raises(RuntimeError, match="did not win"):
        self_test(robot)
