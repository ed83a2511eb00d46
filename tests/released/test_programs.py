"""What a script got from release 1.0.0, it still gets. More may be added."""

import json
import shutil
from pathlib import Path

import pytest

from resonance_cave.cli import main
from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import replay
from resonance_cave.tiled import load_level

RELEASE = Path(__file__).parent / "1.0.0"
CALLS = [json.loads(line) for line in (RELEASE / "commands.jsonl").read_bytes().splitlines()]

# Only the type of these is promised: times, wording, and what a seed gives.
FREE = {"seconds", "error", "message", "text"}
FREE_IN = {"generate": {"picture", "title", "goal", "par", "code"}, "corral generate": {"url"}}


def assert_kept(old, new, free):
    if isinstance(old, dict):
        assert old.keys() <= new.keys()
        for key, value in old.items():
            if key in free:
                assert type(new[key]) is type(value), key
            else:
                assert_kept(value, new[key], free)
    elif isinstance(old, list):
        for old_item, new_item in zip(old, new, strict=True):
            assert_kept(old_item, new_item, free)
    else:
        assert old == (new.replace("\\", "/") if isinstance(new, str) else new)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call["command"][:32])
def test_a_command_keeps_its_keys_and_values(call, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(RELEASE / "maps", tmp_path / "maps"))
    assert main([*call["command"].split(), "--json"]) == call["exit"]
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for old, new in zip(call["records"], records, strict=True):
        free = FREE | FREE_IN.get(call["command"].partition(" --")[0], set())
        if "file" in old and old.get("solution"):
            # Any shortest win is as good as another.
            end = replay(load_level(old["file"]), parse_moves(new["solution"]))
            assert (end.status, len(new["solution"])) == (Status.WON, len(old["solution"]))
            free |= {"solution"}
        assert_kept(old, new, free)
