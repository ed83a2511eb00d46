import json
import subprocess
import sys

import pytest

from resonance_cave import resources
from resonance_cave.cli import main
from resonance_cave.tiled import load_level
from resonance_cave.tiled.project import PROJECT, STARTER, project_text
from tests.tiled.maps import save, tileset


def commands(folder):
    return {
        entry["name"]: entry for entry in json.loads((folder / PROJECT).read_bytes())["commands"]
    }


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_projects_check_command_passes_its_starter_map(tmp_path):
    folder = tmp_path / "my Höhlen"
    assert main(["new", str(folder)]) == 0
    assert commands(folder)["Play"]["shortcut"] == "F5"
    check = commands(folder)["Check"]
    words = [
        folder / STARTER if word == "%mapfile" else word for word in check["arguments"].split()
    ]
    # The same words as the extension adds.
    words += ["--json", "--seconds", "2"]
    done = subprocess.run([check["command"], *words], cwd=folder, capture_output=True, check=True)
    answer = json.loads(done.stdout)
    assert (answer["problems"], answer["origin"]) == ([], [0, 0])


def test_a_second_run_only_fills_gaps(tmp_path, capsys):
    main(["new", str(tmp_path)])
    save(tmp_path, "my work", STARTER)
    before = contents(tmp_path)
    (tmp_path / PROJECT).unlink()
    capsys.readouterr()
    assert main(["new", "--json", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out)["written"] == [str(tmp_path / PROJECT)]
    assert contents(tmp_path) == before


def test_the_starter_map_works_beside_another_tileset_of_our_name(tmp_path):
    save(tmp_path, tileset(), "cave.tsx")
    assert main(["new", str(tmp_path)]) == 0
    assert len(load_level(tmp_path / STARTER).crystals) == 2


def test_a_file_in_the_way_is_refused(tmp_path, capsys):
    assert main(["new", str(save(tmp_path, "mine", "caves"))]) == 2
    assert "caves: It is a file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("play", "check"),
    [("resonance-cave.exe", "resonance-cave-cli.exe"), ("resonance-cave", "resonance-cave")],
)
def test_an_executable_starts_itself(tmp_path, monkeypatch, play, check):
    windowed, console = (save(tmp_path, "", f"Program Files/{name}") for name in (play, check))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(console))
    main(["new", str(tmp_path / "caves")])
    found = commands(tmp_path / "caves")
    assert found["Play"]["command"] == windowed.as_posix()
    flag = " --local-encoding" if sys.platform == "win32" else ""
    assert found["Play"]["arguments"] == f"play %mapfile{flag}"
    assert found["Check"]["command"] == console.as_posix()


def test_the_levels_folder_is_a_project_that_goes_through_run_py(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")  # The committed project serves every system.
    launcher = ["python3", "%projectpath/../tools/run.py"]
    expected = json.loads(project_text(launcher, launcher))["commands"]
    assert list(commands(resources.LEVELS).values()) == expected
