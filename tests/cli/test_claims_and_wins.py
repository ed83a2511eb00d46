import json
import zipfile
from dataclasses import replace

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.notation import format_moves, parse_moves
from resonance_cave.gravity.rules import replay
from resonance_cave.gravity.solver import Budget, solve
from resonance_cave.storage import folders
from resonance_cave.tiled import find_maps, load_level, write_map
from resonance_cave.tiled.project import STARTER, create_project
from resonance_cave.tiled.rewriting import write_win
from tests.campaign.proofs import campaign
from tests.gravity.solver.caves import cases
from tests.gravity.test_claims import claiming

SOUND, COOKED = (claiming(level, **case["claim"]) for level, case in cases("claims"))


@pytest.fixture
def run(capsys):
    def run(*words):
        code = main([*map(str, words), "--json"])
        return code, json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine" / "cave.tmx"


def test_check_tells_a_sound_level_from_its_cooked_twin(run, path):
    write_map(SOUND, path)
    code, record = run("check", path)
    claim = {"kind": "must_move", "cell": [2, 3], "verdict": "proved", "win": None}
    assert (code, record["claims"]) == (0, [claim])
    assert all(record["measures"][key] > 0 for key in ("positions", "acts", "wander"))
    write_map(COOKED, path)
    code, record = run("check", path)
    assert (code, record["problems"][0]["code"]) == (1, "broken_must_move")
    assert replay(COOKED, parse_moves(record["claims"][0]["win"])).status == "won"


@pytest.mark.parametrize("level", [COOKED, claiming(SOUND, "must_dig", (2, 3))])
def test_a_broken_or_misplaced_claim_stops_the_pack(run, path, level):
    write_map(level, path)
    code, record = run("pack", path.parent)
    assert code == 1 and "cave.tmx [2, 3]" in record["error"]
    assert not path.parent.with_suffix(".zip").exists()


def test_players_copies_have_no_claim_and_no_win(run, path):
    write_map(replace(SOUND, win=format_moves(solve(SOUND).moves)), path)
    with zipfile.ZipFile(run("pack", path.parent)[1]["file"]) as packed:
        assert b"claims" not in packed.read("mine/cave.tmx")
        assert b"playtest_win" not in packed.read("mine/cave.tmx")
    run("add", path), run("add", path.parent)
    copies = [*map(load_level, find_maps(folders().levels) + find_maps(folders().packs))]
    assert [(copy.claims, copy.win) for copy in copies] == [((), "")] * 2


def test_a_level_that_the_solver_cannot_win_is_packed_once_its_designer_has(run, path, monkeypatch):
    monkeypatch.setattr("resonance_cave.tasks.packing._PROOF", Budget(work=1))
    level = replace(campaign(13), par=None, claims=())
    win = format_moves(solve(level).moves)
    for stale in ("", win[:-1], "not moves"):
        write_map(replace(level, win=stale), path)
        code, record = run("pack", path.parent)
        assert code == 1 and "cave.tmx: No win is known" in record["error"]
    write_win(path, win)
    code, record = run("pack", path.parent)
    assert (code, record["unproved"]) == (0, [str(path)])
    run("add", record["file"])
    (copy,) = find_maps(folders().packs)
    assert load_level(copy).par == len(win)
    assert run("pack", copy.parent, path.with_suffix(".zip"))[0] == 0

    code, record = run("check", path, "--write-par", "--seconds", "0.000001")
    assert (record["verdict"], load_level(path).par) == ("solvable", len(win))


def test_the_untouched_starter_is_left_out(run, path):
    create_project(path.parent)
    write_win(path.with_name(STARTER), "r")
    assert run("pack", path.parent)[0] == 1
    write_map(SOUND, path)
    assert run("pack", path.parent)[1]["levels"] == 1
