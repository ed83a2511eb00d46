import ast
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog

from resonance_cave import words
from resonance_cave.shell import fonts
from resonance_cave.words.languages import FOLDER, available
from tools import languages as tool

TRANSLATED = available()[1:]


@pytest.fixture(scope="module")
def messages():
    return tool.template()


def without_header(compiled):
    """The header names Babel's version."""
    return GNUTranslations(BytesIO(compiled))._catalog | {"": ""}


def test_every_catalogue_is_compiled():
    assert sorted(path.stem for path in FOLDER.glob("*.po")) == TRANSLATED
    assert {"de", "es", "fr"} <= set(TRANSLATED)


@pytest.mark.parametrize("language", TRANSLATED)
def test_it_is_whole_and_current(language, messages):
    catalogue = tool.read(language)
    assert [*tool.faults(catalogue, messages)] == [], "see docs/languages.md"
    shipped, fresh = (FOLDER / f"{language}.mo").read_bytes(), tool.compiled(catalogue)
    assert without_header(shipped) == without_header(fresh)


@pytest.mark.parametrize("language", TRANSLATED)
def test_it_needs_no_letter_that_the_font_lacks(language):
    catalogue = [message for message in tool.read(language) if message.id]
    english = {c for message in catalogue for c in "".join(message.id)}
    letters = {c for message in catalogue for c in "".join(message.string)} - english
    has = fonts._coverage(fonts.own_font_file(False))
    assert [letter for letter in letters if not has(letter)] == []


def test_each_kind_of_fault_is_found():
    wanted, held = Catalog(), Catalog("de")
    for text in ("new", "{count} left", "{0} of {1}", "Open {name}", ("{n} cave", "{n} caves")):
        wanted.add(text)
    held.add("old", "alt")
    held.add("{count} left", "{Zahl} übrig")
    held.add("{0} of {1}", "{1}: {0}")
    held.add("Open {name}", "{name öffnen")
    held.add(("{n} cave", "{n} caves"), ("{n} Höhle", "Höhlen"))
    assert [*tool.faults(held, wanted)] == [
        "stale: 'old'",
        "missing: 'new'",
        "placeholders differ: '{count} left'",
        "placeholders differ: 'Open {name}'",
        "placeholders differ: ('{n} cave', '{n} caves')",
    ]


def test_no_message_is_inside_an_f_string():
    """Babel on Python 3.11 would pass over it."""
    hidden = [
        (path.name, call.lineno)
        for path in tool.SOURCE.rglob("*.py")
        for string in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in words.__all__
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
