"""Which languages there are, which one the system asks for, and which is in use."""

import gettext
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from resonance_cave import resources

ENGLISH = "en"
FOLDER = resources.ASSETS / "languages"

_in_use = ENGLISH


def use(language: str | None) -> None:
    """With None, or one that the game lacks, the system's."""
    global _in_use
    _in_use = language if language and language in available() else of_the_system()


def in_use() -> str:
    return _in_use


def catalogue() -> gettext.NullTranslations:
    return _catalogue(_in_use)


@cache
def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


def own_name(language: str) -> str:
    # Translators: the name of your own language, in that language.
    return _catalogue(language).gettext("English")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    with suppress(OSError), (FOLDER / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
    return gettext.NullTranslations()


def of_the_system() -> str:
    """The first that the system asks for and the game has; `fr_CA` and `fr-CA` both find `fr`."""
    wishes = (re.split("[-_.@]", wish)[0].lower() for wish in _wishes())
    return next((wish for wish in wishes if wish in available()), ENGLISH)


def _wishes() -> Iterator[str]:
    """The variables come first everywhere, in gettext's order. A desktop seldom sets them."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            yield from value.split(":")
            return
    if sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        with suppress(OSError, ValueError, LookupError, RuntimeError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            yield from plistlib.loads(preferences.read_bytes())["AppleLanguages"]
