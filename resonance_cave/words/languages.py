"""Which languages there are, which one the system asks for, and which is in use."""

import gettext
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from resonance_cave import resources

ENGLISH = "en"
FOLDER = resources.ASSETS / "languages"
_LETTER_COUNTRIES = {
    "US",
    "CA",
    "MX",
    "PR",
    "PH",
    "CL",
    "CO",
    "CR",
    "GT",
    "NI",
    "PA",
    "SV",
    "VE",
    "BZ",
}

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
        yield from _mac_preferences().get("AppleLanguages", ())


def _mac_preferences() -> dict[str, Any]:
    import plistlib
    from pathlib import Path

    with suppress(OSError, ValueError, TypeError, RuntimeError):
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return dict(plistlib.loads(preferences.read_bytes()))
    return {}


def usual_paper() -> str:
    """Either "letter" or "a4", by the system's country."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    elif not name and sys.platform == "darwin":
        name = str(_mac_preferences().get("AppleLocale", ""))
    return "a4" if _LETTER_COUNTRIES.isdisjoint(re.split("[-_.@]", name)) else "letter"
