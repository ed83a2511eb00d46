import os
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import platformdirs
import pygame
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.release import build, check_installs, notices, proving
from tools.release.layout import ROOT

RELEASE = ROOT / "tools" / "release"


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    pins = {}
    for line in (RELEASE / "requirements.txt").read_text(encoding="utf-8").splitlines():
        pin = Requirement(line)
        [exact] = pin.specifier
        assert exact.operator == "=="
        pins[pin.name] = exact.version
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for need in map(Requirement, project["dependencies"]):
        version = pins.get(canonicalize_name(need.name))
        assert version and version in need.specifier, "Update the pins: see docs/building.md"


def test_licences_follow_what_is_bundled(tmp_path):
    names = ["libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "libopus-0.dll", "libzebra.1.dylib"]
    packages = [Path(module.__file__) for module in (pygame, platformdirs)]
    notices.write_notices([*packages, *map(Path, names)], tmp_path / "licences")
    found = {path.name for path in (tmp_path / "licences").iterdir()}
    assert found >= {"pygame-ce-LGPL.txt", "platformdirs-LICENSE", "harfbuzz.txt", "opus.txt"}
    assert not found & {"opusfile.txt", "sdl2.txt", "pytest-LICENSE"}
    assert notices.unlicensed(tmp_path / "licences") == [
        "libzebra.1.dylib: NO LICENCE FOUND",
        "pytmx: NO LICENCE FOUND",
        f"{notices._SPEECH_PACKAGE}: NO LICENCE FOUND",
    ]


def test_the_speech_library_brings_all_its_licences(tmp_path):
    library = import_module("accesskit" if sys.platform == "linux" else "prism")
    notices.write_notices([Path(library.__file__)], tmp_path)
    found = {path.name for path in tmp_path.iterdir()}
    assert found >= {"accesskit-LICENSE-MIT", "accesskit-LICENSE.chromium"} or found >= {
        "prismatoid-prism-mpl-2.0.txt",
        "prismatoid-fmt-LICENSE",
    }


def test_the_licence_table_and_its_texts_agree():
    named = " ".join([*notices._THIRD_PARTY.values(), notices._COMPILED_IN]).split()
    assert set(named) == {path.stem for path in notices.TEXTS.iterdir()}


def test_the_oldest_glibc_is_the_newest_that_a_binary_needs(tmp_path):
    (tmp_path / "a.so").write_bytes(b"\x7fELF\0GLIBC_2.9\0GLIBC_2.28\0GLIBC_2.2.5\0")
    (tmp_path / "notes.txt").write_bytes(b"\0GLIBC_2.99\0")
    assert build.oldest_glibc(tmp_path) == "2.28"


def test_a_failing_command_fails_the_check_with_its_words(tmp_path):
    with pytest.raises(SystemExit, match="a sound is missing"):
        proving.run([sys.executable, "-c", "exit('a sound' + ' is missing')"], tmp_path)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    ("depth", "ending"), [(["--depth=1"], "is shallow"), ([], "pip was reached")]
)
def test_a_shallow_checkout_is_refused_before_pip(tmp_path, monkeypatch, depth, ending):
    def git(*arguments):
        author = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
        subprocess.run(["git", *author, *arguments], cwd=tmp_path, check=True)

    git("init", "whole")
    for message in ("first", "second"):
        git("-C", "whole", "commit", "--allow-empty", "--no-gpg-sign", "-m", message)
    git("clone", *depth, (tmp_path / "whole").as_uri(), "copy")
    # The real pip must never see this checkout: it would start processes without end.
    monkeypatch.setattr(check_installs, "_install", lambda *_: sys.exit("pip was reached"))
    monkeypatch.setattr(check_installs, "ROOT", tmp_path / "copy")
    with pytest.raises(SystemExit, match=ending):
        check_installs.main()


def test_the_workflow_fetches_the_whole_history():
    workflow = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
    assert workflow.count("actions/checkout@") == workflow.count("fetch-depth: 0") > 0


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_menu_entry_quotes_its_path(tmp_path):
    folder = tmp_path / '100% "$é"'
    folder.mkdir()
    for name in ("add-to-menu.sh", "resonance-cave.desktop"):
        shutil.copy(RELEASE / name, folder)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=environment, check=True)
    entry = (tmp_path / "applications" / "resonance-cave.desktop").read_text(encoding="utf-8")
    assert f'\nExec="{tmp_path}' + r'/100%% \\"\\$é\\"/resonance-cave" %F' in entry
    assert f"\nIcon={folder}/resonance-cave.png\n" in entry
