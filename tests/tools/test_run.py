"""tools/run.py, on a tiny stand-in project that installs with no network."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.processes import ROOT

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if pathlib.Path("offline").exists():
        raise SystemExit(1)
    name, info = "resonance_cave-1-py3-none-any.whl", "resonance_cave-1.dist-info"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w") as wheel:
        wheel.writestr("_resonance_cave.pth", str(pathlib.Path.cwd()))
        metadata = "Metadata-Version: 2.1\\nName: resonance-cave\\nVersion: 1"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""
GAME = """
import json, os, sys
print(json.dumps([sys.argv[1:], os.getcwd(), sys.stdin.read()]))
sys.exit(7)
"""


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "höhle 1"
    for folder in ("tools", "resonance_cave"):
        (checkout / folder).mkdir(parents=True)
    shutil.copy(ROOT / "tools" / "run.py", checkout / "tools")
    files = {"pyproject.toml": PROJECT, "backend.py": BACKEND, "resonance_cave/__main__.py": GAME}
    for name, text in files.items():
        (checkout / name).write_text(text, encoding="utf-8")
    return checkout


def run(checkout, *arguments, python=(sys.executable,), **environment):
    return subprocess.run(
        [*python, checkout / "tools" / "run.py", *arguments],
        cwd=checkout.parent,
        env=os.environ | {"PYTHONPATH": ""} | environment,
        input="typed",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def test_it_installs_only_when_it_must_and_then_gets_out_of_the_way(checkout):
    (checkout.parent / "json.py").write_text("raise SystemExit('shadowed')", encoding="utf-8")
    first = run(checkout, "check", "a b.tmx", "--json")
    assert "Installing" in first.stderr
    assert json.loads(first.stdout) == [
        ["check", "a b.tmx", "--json"],
        str(checkout.parent),
        "typed",
    ]
    second = run(checkout)
    assert (second.returncode, second.stderr) == (7, "")

    (checkout / "pyproject.toml").write_text(PROJECT + "# changed", encoding="utf-8")
    (checkout / "offline").touch()
    failed = run(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Run this again" in failed.stderr

    # Even with the old list back, an install that did not finish is not trusted.
    (checkout / "pyproject.toml").write_text(PROJECT, encoding="utf-8")
    (checkout / "offline").unlink()
    retried = run(checkout)
    assert "Installing" in retried.stderr
    assert retried.returncode == 7


def test_an_old_python_is_told_so(checkout):
    pretend = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1])"
    result = run(checkout, python=(sys.executable, "-c", pretend))
    assert result.returncode == 1
    assert result.stderr.startswith("Resonance Cave needs Python 3.11 or newer")


def test_a_missing_venv_module_is_explained(checkout, tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError", encoding="utf-8")
    result = run(checkout, PYTHONPATH=str(tmp_path))
    assert "python3-venv" in result.stderr
    assert not (checkout / ".venv").exists()


def test_windows_on_arm_is_told_what_to_do_before_anything_is_installed(checkout):
    pretend = (
        "import runpy, sys, sysconfig; sysconfig.get_platform = lambda: 'win-arm64'; "
        "runpy.run_path(sys.argv.pop(), run_name='__main__')"
    )
    result = run(checkout, python=(sys.executable, "-c", pretend))
    assert result.returncode == 1
    assert "clingo" in result.stderr and "64-bit" in result.stderr
    assert not (checkout / ".venv").exists()
