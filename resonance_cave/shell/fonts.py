"""The game's font, and a system font for text in scripts that it lacks."""

import unicodedata
import warnings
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
)
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}


@cache
def own_font_file(bold: bool) -> str:
    # Found without importing the package, whose machinery would delay the first frame.
    spec = find_spec("fontpkg_atkinson_hyperlegible")
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError("the font package fontpkg-atkinson-hyperlegible is missing")
    name = f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"
    return str(Path(spec.submodule_search_locations[0], "files", name))


@lru_cache(512)
def _missing(file: str, characters: str) -> int:
    from pygame import freetype

    freetype.init()
    try:
        return sum(glyph is None for glyph in freetype.Font(file, 12).get_metrics(characters))
    except (OSError, pygame.error):
        return len(characters)


def _file_for(text: str, bold: bool) -> str:
    best = own_font_file(bold)
    unusual = "".join(sorted({character for character in text if character > "\xff"}))
    if not unusual or not _missing(best, unusual):
        return best
    wanted = "".join(sorted(set(text)))
    for name in _FALLBACKS:
        # pygame warns when it cannot list the system's fonts; our own then has to do.
        with warnings.catch_warnings(action="ignore"):
            file = pygame.font.match_font(name, bold)
        if file and _missing(file, wanted) < _missing(best, wanted):
            best = file
            if not _missing(best, wanted):
                break
    return best


def _script_of(text: str) -> str:
    """The script of the first letter, if it is one that must be shaped."""
    first = next((character for character in text if character.isalpha()), " ")
    return _SCRIPTS.get(unicodedata.name(first, "").split(" ")[0], "")


@lru_cache(48)
def _open(file: str, size: int, script: str) -> Font:
    font = Font(file, size)
    if script:
        font.set_script(script)
        if script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
    return font


def font_for(text: str, size: int, bold: bool) -> Font:
    pygame.font.init()
    return _open(_file_for(text, bold), max(1, size), _script_of(text))
