import json
import shutil

import pygame
import pytest

from resonance_cave.cli import main
from tests.tiled.maps import FORMS, layer, properties, save, tmx

REFERENCE = str(FORMS / "reference.tmx")


def records(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_show_answers_each_input_in_order(tmp_path, capsys):
    faulty = str(save(tmp_path, tmx(layer("@..."))))
    assert main(["show", "--json", "gone.tmx", faulty, REFERENCE]) == 2
    missing, no_exit, shown = records(capsys)
    assert "gone.tmx" in missing["error"]
    assert "no exit" in no_exit["error"]
    assert shown == json.loads((FORMS / "expected.json").read_bytes()) | {
        "mirrored": [],
        "rising": [],
    }
    assert main(["show", faulty]) == 1


def test_show_for_a_person_uses_the_files_name_as_a_title(tmp_path, capsys):
    path = save(tmp_path, tmx(properties(hint2="Walk.", par=3), layer("@..X")), "stroll.tmx")
    assert main(["show", str(path)]) == 0
    assert capsys.readouterr().out == "stroll\n@..X\nHint 1: Walk.\nPar: 3\n"


def test_show_draws_a_picture(tmp_path):
    assert main(["show", REFERENCE, "--png", str(tmp_path / "out.png")]) == 0
    width, height = pygame.image.load(tmp_path / "out.png").get_size()
    assert width > height > 100


def test_a_picture_beside_its_map_spares_the_tilesets_image(tmp_path):
    shutil.copy(REFERENCE, tmp_path / "cave.tmx")
    assert main(["show", "--png", str(tmp_path / "cave.tmx")]) == 0
    assert [path.name for path in tmp_path.glob("*.png")] == ["cave.tmx.png"]


@pytest.mark.parametrize(("levels", "target"), [(2, "a.png"), (1, "a.txt"), (1, "gone/a.png")])
def test_a_picture_with_nowhere_to_go_is_refused(tmp_path, capsys, levels, target):
    assert main(["show", *[REFERENCE] * levels, "--png", str(tmp_path / target)]) == 2
    assert "png" in capsys.readouterr().err
    assert not list(tmp_path.glob("a.*"))


def test_replay_skips_invalid_moves(tmp_path, capsys):
    path = save(tmp_path, tmx(layer("@a.a.*", "::###X"), size=(6, 2)))
    assert main(["replay", "--json", str(path), "ulDr"]) == 0
    assert records(capsys) == [
        {
            "status": "playing",
            "moves": 2,
            "player": [1, 0],
            "rocks": [[2, 0, "a"], [4, 0, "a"]],
            "crystals": [[5, 0]],
            "earth": [[1, 1]],
            "mirrored": [],
            "rising": [],
        }
    ]


def test_replay_for_a_person_stops_at_the_win(tmp_path, capsys):
    assert main(["replay", str(save(tmp_path, tmx(layer("@*X.")))), "rrr"]) == 0
    assert capsys.readouterr().out == "..@.\nWon in 2 moves.\n"


def test_replay_names_a_letter_that_is_no_move(capsys):
    assert main(["replay", REFERENCE, "rx"]) == 2
    assert "'x' at position 2" in capsys.readouterr().err
