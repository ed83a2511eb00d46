import pygame
import pytest

from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.library.pack import PackPage
from resonance_cave.shell import desktop
from resonance_cave.storage import folders
from resonance_cave.tasks import collection
from resonance_cave.tiled.project import PROJECT
from tests.packs.folders import add, counts, listed, paint
from tests.scenes.gravity.test_custom import cards, drop
from tests.scenes.helpers import win, words_on
from tests.scenes.listening import Recorder


@pytest.fixture
def designed(robot, tmp_path):
    robot.game.change_settings(save_progress=False)
    folder = tmp_path / "Shallows"
    for steps in (1, 2, 3):
        paint(folder, f"cave {steps}", steps, id=f"id-{steps}")
    (folder / "pack.toml").write_text('author = "Zoë"\nopen_at_once = 1\n', encoding="utf-8")
    return folder


def send(robot, folder):
    drop(robot, collection.pack(folder, folder.with_suffix(".zip")).file)
    cards(robot)


def open_pack(robot, title="Shallows"):
    robot.click_on(title)
    robot.run_until(lambda: not robot.game.scene.is_reading)


def win_level(robot, title):
    robot.click_on(title)
    win(robot)
    robot.click_on("Leave this level")


def test_a_pack_is_played_in_order_and_an_update_keeps_its_scores(robot, designed):
    send(robot, designed)
    open_pack(robot)
    robot.click_on("cave 2")
    assert isinstance(robot.game.scene, PackPage)
    robot.click_on("cave 1")
    win(robot)
    robot.tap("RETURN")
    robot.run_until(lambda: getattr(robot.game.scene, "entry", None))
    assert win(robot).entry.title == "cave 2"

    (designed / "cave 1.tmx").rename(designed / "cave 0.tmx")
    paint(designed, "cave 2", 2, id="id-2", goal="New words.")
    send(robot, designed)
    assert "2 of 3 cleared" in words_on(robot.game.scene)
    assert any("Zoë" in getattr(card, "number", "") for card in robot.game.scene.widgets)


def test_two_packs_may_use_the_same_ids(robot, designed):
    send(robot, designed)
    open_pack(robot)
    win_level(robot, "cave 1")
    other = designed.with_name("Depths")
    for steps in (1, 2, 3):
        paint(other, f"cave {steps}", steps + 5, id=f"id-{steps}")
    send(robot, other)
    words = words_on(robot.game.scene)
    assert words.count("1 of 3 cleared") == words.count("0 of 3 cleared") == 1


@pytest.mark.parametrize(
    ("answer", "packs"), [("both", [3, 2]), ("update", [2]), ("cancel", [3])], ids=str
)
def test_in_doubt_the_window_asks(robot, designed, answer, packs):
    send(robot, designed)
    (designed / "cave 3.tmx").unlink()
    (designed / "pack.toml").write_text('title = "Tarn"\nauthor = "Zoë"', encoding="utf-8")
    drop(robot, designed)
    robot.run_until(lambda: robot.game.scene.control("both"))
    assert "“Tarn” by Zoë" in words_on(robot.game.scene)
    robot.click_on(answer)
    robot.run_until(lambda: not robot.game.worker.busy)
    assert [*map(len, listed().values())] == packs


def test_an_update_names_what_it_removes_and_that_can_be_had_back(robot, designed):
    send(robot, designed)
    (designed / "cave 3.tmx").unlink()
    drop(robot, designed)
    robot.run_until(lambda: "removes 1 level: cave 3." in words_on(robot.game.scene))
    robot.click_on("close")
    cards(robot)
    open_pack(robot)
    open_pack(robot, "earlier")
    robot.click_on("cave 3")
    robot.run_until(lambda: "0 of 3 cleared" in words_on(robot.game.scene))
    assert not robot.game.scene.control("earlier")
    add(designed)
    assert len(listed()["Shallows"]) == 3


def test_a_changed_cave_keeps_its_tick_and_its_attempt_follows_a_rename(robot, designed):
    send(robot, designed)
    open_pack(robot)
    win_level(robot, "cave 1")
    robot.click_on("cave 2")
    robot.type_moves("r")
    paint(designed, "cave 1", 7, id="id-1")
    (designed / "cave 2.tmx").rename(designed / "cave 2b.tmx")
    send(robot, designed)
    open_pack(robot)
    assert "Old best 1" in words_on(robot.game.scene)
    robot.click_on("cave 2b")
    assert robot.game.scene.run.moves == "r"


def test_new_pack_begins_a_project_beside_the_first(robot):
    robot.click_on("Custom levels")
    robot.click_on("design")
    robot.click_on("new")
    first, second = sorted(path.parent for path in folders().documents.glob(f"*/{PROJECT}"))
    assert second.name == f"{first.name} 2" and second.name in words_on(robot.game.scene)
    robot.click_on("other")
    assert second.name not in words_on(robot.game.scene)


def test_a_level_or_a_pack_is_removed_only_after_a_question(robot, designed):
    send(robot, designed)
    open_pack(robot)
    for answer, left in (("keep", 3), ("remove", 2)):
        robot.click_on("remove")
        robot.click_on("cave 3")
        robot.click_on(answer)
        robot.run_until(lambda: not robot.game.scene.is_reading)
        assert len(listed()["Shallows"]) == left
    robot.click_on("remove-pack")
    robot.click_on("remove")
    assert cards(robot) == []
    assert listed() == {}


def test_a_pack_saved_as_a_zip_is_the_same_pack(robot, designed):
    send(robot, designed)
    open_pack(robot)
    robot.click_on("save")
    robot.run_until(lambda: "Shallows.zip" in words_on(robot.game.scene))
    assert counts(add(folders().documents / "Shallows.zip")) == (0, 0, 3)


def test_make_your_own_levels_writes_the_project_and_opens_it(robot, monkeypatch):
    started = []
    monkeypatch.setattr(desktop, "find_program", lambda name: name)
    monkeypatch.setattr(desktop, "start", lambda *words: started.append(words) or True)
    robot.click_on("Custom levels")
    robot.click_on("design")
    assert "mapeditor.org" in words_on(robot.game.scene)
    robot.click_on("tiled")
    assert started == [("Tiled", *folders().documents.glob(f"*/{PROJECT}"))]


def test_a_levels_folder_that_cannot_be_listed_offers_another_try(robot, designed):
    folders().packs.parent.mkdir(parents=True, exist_ok=True)
    folders().packs.write_bytes(b"")
    robot.click_on("Custom levels")
    robot.run_until(lambda: robot.game.scene.control("again"))
    assert str(folders().packs) in words_on(robot.game.scene)
    folders().packs.unlink()
    add(designed)
    robot.click_on("again")
    assert cards(robot) == ["Shallows"]


def test_only_the_page_in_view_is_read(robot):
    for number in range(20):
        paint(folders().levels, f"{number}")
    robot.click_on("Custom levels")
    assert cards(robot) == [*map(str, range(8))]
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-1.0))
    robot.run_for(0.05)
    assert cards(robot) == [*map(str, range(8, 16))]


def test_a_pack_with_no_levels_left_has_earned_no_badge(robot, designed):
    for path in add(designed).where.glob("*.tmx"):
        path.unlink()
    send(robot, paint(designed.with_name("Depths"), "cave", 9).parent)
    badges = {card.label: card.badge for card in robot.game.scene.widgets if hasattr(card, "badge")}
    assert badges == {"Depths": "", "Shallows": ""}


def test_by_ear_a_card_is_said_once_when_it_has_been_read(robot, designed):
    send(robot, designed)
    ear = Recorder(robot)
    ear.take()
    open_pack(robot)
    robot.run_for(0.1)
    assert ear.take().count("1, cave 1") == 1
    robot.game.open(Place.CUSTOM_LEVELS)
    cards(robot)
    robot.run_for(0.1)
    assert ear.take() == "Custom levels. Pack by Zoë, Shallows, 0 of 3 cleared."
