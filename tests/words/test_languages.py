import argparse
import ctypes
import json
import plistlib
import sys
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from resonance_cave import resources
from resonance_cave.cli import COMMANDS, main
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.storage import Store
from resonance_cave.words import _, languages, ngettext
from resonance_cave.words.gravity import caves

PUZZLE = "cave/5/5/i2h4i5l648k"


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "found"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "fr_CA"}, "fr"),
        ({"LANG": "es_MX.UTF-8", "LANGUAGE": ""}, "es"),
        ({"LANG": "pt_BR.UTF-8"}, "en"),
        ({"LANG": "de_DE@euro", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
    ],
)
def test_the_variables_choose(no_variables, monkeypatch, variables, found):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert languages.of_the_system() == found


@pytest.mark.parametrize(
    ("code", "found"), [(0x407, "de"), (0xC0C, "fr"), (0x80A, "es"), (0, "en")]
)
def test_windows_is_asked_for_its_display_language(no_variables, monkeypatch, code, found):
    windll = mock.Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": code})
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert languages.of_the_system() == found


def test_a_mac_is_asked_for_its_list(no_variables, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert languages.of_the_system() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": ["nl-BE", "fr-CA"]}, fmt=plistlib.FMT_BINARY)
    )
    assert languages.of_the_system() == "fr"


def test_each_language_goes_by_its_own_name():
    names = [languages.own_name(code) for code in ("en", "de", "es", "fr")]
    assert names == ["English", "Deutsch", "Español", "Français"]


def test_a_language_that_the_game_lacks_gives_way_to_the_systems():
    languages.use("../tlh")
    assert languages.in_use() == "en"


@pytest.mark.parametrize(("language", "like"), [("de", 2), ("fr", 1)])
def test_nought_takes_the_languages_own_plural(language, like):
    languages.use(language)
    forms = [ngettext("Streak: {days} day", "Streak: {days} days", count) for count in range(3)]
    assert forms[0] == forms[like] != forms[3 - like]
    assert _("") == ""


def test_a_generated_cave_is_stored_in_english_and_shown_translated():
    bare = replace(parse_picture(["@*X"]), id="easy-1")
    cave = caves.with_words(bare)
    languages.use("fr")
    assert caves.with_words(bare) == cave
    assert not {caves.said(cave.title), caves.said(cave.goal)} & {cave.title, cave.goal}


@pytest.mark.parametrize(
    "command",
    [["corral", "solve", PUZZLE, "--steps"], ["check", str(resources.campaign_files()[4])]],
    ids=["corral", "check"],
)
def test_commands_follow_the_setting_in_their_sentences_but_not_their_codes(capsys, command):
    def codes(value):
        if isinstance(value, dict):
            return {
                k: codes(v) for k, v in value.items() if k not in ("text", "message", "seconds")
            }
        return [*map(codes, value)] if isinstance(value, list) else value

    answers = []
    for language in ("en", "es"):
        Store().change_settings(language=language)
        main([*command, "--json"])
        record = json.loads(capsys.readouterr().out)
        main(command)
        answers.append((codes(record), capsys.readouterr().out))
    (english_codes, english), (spanish_codes, spanish) = answers
    assert english_codes == spanish_codes
    assert english != spanish


@pytest.mark.parametrize("language", languages.available())
def test_each_flags_help_can_be_written_as_soon_as_it_is_added(monkeypatch, capsys, language):
    """Python 3.14 and later try that, and refuse the whole command if it fails."""
    add = argparse.ArgumentParser.add_argument

    def add_and_write(parser, *names, **options):
        action = add(parser, *names, **options)
        parser.format_help()
        return action

    monkeypatch.setattr(argparse.ArgumentParser, "add_argument", add_and_write)
    Store().change_settings(language=language)
    for command in COMMANDS:
        with pytest.raises(SystemExit, match="0"):
            main([command, "--help"])
        assert f"resonance-cave {command}" in capsys.readouterr().out
