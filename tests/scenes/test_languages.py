import pygame
import pytest

from resonance_cave.scenes.gravity.view.art.terrain import Terrain
from resonance_cave.tasks import collection
from resonance_cave.words import _, languages
from tests.scenes.helpers import play, win, words_on
from tests.scenes.tour import take_tour


@pytest.mark.parametrize("language", languages.available())
def test_all_has_a_spoken_name_and_no_text_is_cut_short_in_the_smallest_window(
    robot, language, monkeypatch
):
    # Painting the stone is most of the cost, and the test of the whole journey paints every cave.
    monkeypatch.setattr(Terrain, "paint", lambda self, size, part, earth: pygame.Surface(part.size))
    assert take_tour(robot.game, language)[0] == []


def test_the_setting_acts_at_once_on_an_open_level_and_leaves_its_score(launch):
    robot = launch()
    robot.game.change_settings(save_progress=True)
    robot.click_on("play")
    robot.tap("SPACE")
    level = robot.game.scene
    robot.tap("ESCAPE")
    robot.click_on("settings")
    robot.tap("RIGHT", "RIGHT")
    assert "Sprache" in words_on(robot.game.scene)
    robot.game.pop_to(level)
    robot.run_for(0.1)
    assert _("First Light") in words_on(level) and "First Light" not in words_on(level)
    entry = win(robot).entry

    robot = launch()
    assert languages.in_use() == "de"
    robot.game.change_settings(language="en")
    assert entry.at_par(robot.game.store)


def test_a_designers_words_stay_even_if_they_are_also_ours(robot):
    robot.game.change_settings(language="fr")
    assert "Settings" in words_on(play(robot, "@X", goal="Settings"))


def test_a_worker_that_is_already_running_follows(robot, tmp_path):
    errors = set()
    for language in languages.available():
        robot.game.change_settings(language=language)
        job = robot.game.worker.submit(collection.read_level, tmp_path / "gone.tmx")
        robot.run_until(lambda job=job: job.done)
        errors.add(str(job.error))
    assert len(errors) == len(languages.available())
