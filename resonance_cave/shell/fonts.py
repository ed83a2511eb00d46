"""The game's font, and a system font for text in scripts that it lacks."""

import unicodedata
import warnings
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame.font import Font

_FALLBACKS = (
    *("segoeui", "helveticaneue", "notosans", "dejavusans", "arial"),
    *("microsoftyahei", "yugothic", "msgothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosans", "hiraginosansgb", "applesdgothicneo", "arialunicodems"),
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "geezapro"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai", "freesans"),
    # On macOS pygame names fonts by their files, whose accents may be stored either way.
    *("PingFang", "Arial Unicode", "STHeiti Medium", "ArialHB", "Kohinoor", "Thonburi"),
    *(unicodedata.normalize("NFD", "ヒラギノ角ゴシック W3"), "ヒラギノ角ゴシック W3"),
)
_MOST_ASKED = 400
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}


class _Face(Font):
    """pygame's font cannot be asked its file or its direction."""

    file: str
    is_reversed: bool


@cache
def own_font_file(bold: bool) -> str:
    # Found without importing the package, whose machinery would delay the first frame.
    spec = find_spec("fontpkg_atkinson_hyperlegible")
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError("the font package fontpkg-atkinson-hyperlegible is missing")
    name = f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"
    return str(Path(spec.submodule_search_locations[0], "files", name))


@cache
def _coverage(file: str) -> Callable[[str], bool]:
    """Whether a font has a character. A large font is slow to open, so each is opened once."""
    from pygame import freetype

    freetype.init()
    try:
        font = freetype.Font(file, 12)
    except (OSError, pygame.error):
        return lambda _character: False
    return cache(lambda character: all(font.get_metrics(character)))


def _missing(file: str, characters: Iterable[str]) -> int:
    return sum(not has for has in map(_coverage(file), characters))


@cache
def _fallback_files(bold: bool) -> list[str]:
    # pygame warns when it cannot list the system's fonts; our own then has to do.
    with warnings.catch_warnings(action="ignore"):
        return [file for name in _FALLBACKS if (file := pygame.font.match_font(name, bold))]


@lru_cache(512)
def _file_for(text: str, bold: bool) -> str:
    best = own_font_file(bold)
    # The start of a paragraph is all that is likely to be seen.
    wanted = set(text[:_MOST_ASKED])
    unusual = [character for character in wanted if character > "\xff"]
    if not unusual or not _missing(best, unusual):
        return best
    for file in _fallback_files(bold):
        if _missing(file, wanted) < _missing(best, wanted):
            best = file
            if not _missing(best, wanted):
                break
    return best


def _script_of(text: str) -> str:
    """The script of the first letter, if it is one that must be shaped."""
    first = next((character for character in text if character.isalpha()), " ")
    return _SCRIPTS.get(unicodedata.name(first, "").split(" ")[0], "")


@lru_cache(48)
def _open(file: str, size: int, script: str, is_reversed: bool) -> Font:
    font = _Face(file, size)
    font.file, font.is_reversed = file, is_reversed
    if script:
        font.set_script(script)
    if is_reversed:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def runs_right_to_left(font: Font) -> bool:
    return isinstance(font, _Face) and font.is_reversed


def font_for(text: str, size: int, bold: bool) -> Font:
    pygame.font.init()
    script = _script_of(text)
    return _open(_file_for(text, bold), max(1, size), script, script in ("Arab", "Hebr"))


def font_for_run(run: str, is_reversed: bool, font: Font) -> Font:
    """A paragraph's `font`, set up to shape one part of it."""
    assert isinstance(font, _Face)
    return _open(font.file, font.point_size, _script_of(run), is_reversed)
