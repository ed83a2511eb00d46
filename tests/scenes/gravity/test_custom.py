from dataclasses import replace

import pygame
import pytest

from resonance_cave.gravity.notation import parse_picture
from resonance_cave.scenes.gravity.library.cards import LevelCard
from resonance_cave.shell import clipboard
from resonance_cave.storage import folders
from resonance_cave.tiled import write_map
from tests.scenes.helpers import play, win, words_on

LEVEL = replace(parse_picture(["@O.X", "##.#"]), title="Höhle – 共鳴", par=3)


@pytest.fixture
def mailed(tmp_path):
    folder = tmp_path / "mailed"
    folder.mkdir()
    write_map(LEVEL, folder / "good.tmx")
    (folder / "bad.tmx").write_text("<map", encoding="utf-8")
    return folder


def drop(robot, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.run_for(0.05)


def cards(robot):
    robot.run_until(lambda: "Reading" not in words_on(robot.game.scene))
    return [widget.label for widget in robot.game.scene.widgets if isinstance(widget, LevelCard)]


def test_a_dropped_folder_adds_its_good_map_and_names_the_bad_one(robot, mailed):
    robot.game.change_settings(save_progress=False)
    drop(robot, mailed)
    robot.run_until(lambda: "bad.tmx" in words_on(robot.game.scene))
    robot.tap("RETURN")
    assert cards(robot) == ["mailed"]
    robot.tap("RETURN")
    robot.run_until(lambda: not robot.game.scene.is_reading)
    robot.tap("RETURN")
    assert win(robot).entry.level == LEVEL
    robot.click_on("Leave this level")
    assert "Best 3 · par 3" in words_on(robot.game.scene)


def test_a_map_is_added_once_and_a_namesake_never_overwrites_it(robot, mailed):
    for title in (LEVEL.title, LEVEL.title, "Another"):
        write_map(replace(LEVEL, title=title), mailed / "good.tmx")
        drop(robot, mailed / "good.tmx")
        listed = cards(robot)
    assert sorted(listed) == ["Another", LEVEL.title]


def test_one_bad_file_in_the_folder_does_not_hide_the_rest(robot, mailed):
    folders().levels.parent.mkdir(parents=True, exist_ok=True)
    mailed.rename(folders().levels)
    robot.click_on("Custom levels")
    assert cards(robot) == ["bad.tmx", LEVEL.title]
    robot.tap("RETURN")
    assert "cut short" in words_on(robot.game.scene)


def test_a_copied_code_is_pasted_as_the_same_level_and_a_damaged_one_refused(robot):
    level = play(robot, "@O.X", "##.#", title="Shared").entry.level
    robot.tap("ESCAPE")
    robot.click_on("Copy this level's code")
    code = clipboard.paste()
    robot.game.pop()
    robot.click_on("Custom levels")

    clipboard.copy(code[:10] + code[12:])
    robot.tap("v", modifiers=pygame.KMOD_LCTRL)
    assert "damaged" in words_on(robot.game.scene)
    robot.tap("RETURN")

    clipboard.copy(code)
    robot.tap("v", modifiers=pygame.KMOD_LGUI)
    assert cards(robot) == ["Shared"]
    robot.tap("RETURN")
    assert robot.game.scene.entry.level == level


def test_a_level_sent_again_with_new_words_keeps_its_best(robot, mailed):
    robot.game.change_settings(save_progress=False)
    for goal in ("Leave.", "Get out."):
        write_map(replace(LEVEL, id="mine", goal=goal), mailed / "good.tmx")
        drop(robot, mailed / "good.tmx")
        assert len(cards(robot)) == 1
        if goal == "Leave.":
            robot.tap("RETURN")
            win(robot)
    assert words_on(robot.game.scene).count("Best 3") == 1
