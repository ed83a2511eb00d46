"""Gather the licence of everything that goes into a build, from the build's own list of files."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).with_name("licences")
INDEX = "README.txt"
MISSING = "NO LICENCE FOUND"

# Wheels carry these files without their licences: file name pattern, and texts in licences/.
_THIRD_PARTY = {
    r"brotli": "brotli",
    r"expat": "expat",
    r"ffi": "libffi",
    r"flac": "flac",
    r"fluidsynth": "fluidsynth lgpl-2.1",
    r"freesansbold": "freesans gpl-2",
    r"freetype": "freetype",
    r"harfbuzz": "harfbuzz",
    r"jpeg": "jpeg",
    r"mpdec": "mpdecimal",
    r"mpg123": "mpg123 lgpl-2.1",
    r"msvcp|vcruntime": "msvc",
    r"ogg|vorbis": "ogg-vorbis",
    r"opus\b": "opus",
    r"opusfile": "opusfile",
    r"png": "png",
    r"portmidi": "portmidi",
    r"sdl2\b": "sdl2",
    r"sdl2_image": "sdl2_image nanosvg",
    r"sdl2_mixer": "sdl2_mixer",
    r"sdl2_ttf": "sdl2_ttf freetype harfbuzz",
    r"sndfile": "libsndfile lgpl-2.1",
    r"tiff": "tiff",
    r"wavpack": "wavpack",
    r"webp|sharpyuv": "webp",
    r"xmp": "libxmp lgpl-2.1",
    r"z\b|zlib": "zlib",
}
# Some builds of Python and pygame have these compiled in, where no file name shows them.
_COMPILED_IN = "expat libffi mpdecimal sse2neon zlib"
_LGPL_PACKAGES = ("pygame-ce", "pytmx")
_SPEECH_PACKAGE = "accesskit" if sys.platform == "linux" else "prismatoid"
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^.]*(\.txt|\.md|\.rst)?", re.I)
_LIBRARY = re.compile(r"lib.*\.so(\.[\d.]+)?|.*\.(dll|dylib)|freesansbold\.ttf", re.I)
# These come under the licences of Python and of their own package.
_COVERED = re.compile(r"(lib)?(python3|prism)", re.I)

_PREFACE = """\
Resonance Cave includes the software below. Its licences are in this folder.
The source of each Python package is on the Python Package Index, under the name and version given.
Whatever is under the LGPL is in separate files, which you may replace.
"""


def _texts_for(library: str) -> list[Path]:
    for pattern, names in _THIRD_PARTY.items():
        if re.match(rf"(lib)?({pattern})", library, re.I):
            return [TEXTS / f"{name}.txt" for name in names.split()]
    return []


def _python_licence() -> list[Path]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return [path for place in places for path in place.glob("LICENSE*.txt")][:1]


def _is_a_licence(file: Path) -> bool:
    is_declared = any(
        folder.name == "licenses" and folder.parent.suffix == ".dist-info"
        for folder in file.parents
    )
    return is_declared or bool(_LICENCE_FILE.fullmatch(file.name))


def _copy_name(owner: str, text: Path) -> str:
    """A package may carry many a LICENSE, each in a folder named after one of its parts."""
    if text.parent == TEXTS:
        return text.name
    part = [text.parent.name] if text.parent.parent.name == "LICENSES" else []
    return "-".join([owner, *part, text.name])


def _packages(sources: Iterable[Path]) -> dict[str, list[Path]]:
    """The installed packages that own any of `sources`, each with its licence files."""
    bundled = {os.path.normcase(source.resolve()) for source in sources}
    packages = {}
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        # PyInstaller's own part is the launcher, which the list of files leaves out.
        if package.name == "pyinstaller" or any(
            os.path.normcase(file.resolve()) in bundled for file in files
        ):
            texts = list(filter(_is_a_licence, files))
            packages[f"{package.name} {package.version}"] = texts
    return packages


def write_notices(sources: list[Path], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    libraries = {source.name for source in sources if _LIBRARY.fullmatch(source.name)}
    parts = {
        f"Python {sys.version.split()[0]}": _python_licence(),
        **dict(sorted(_packages(sources).items())),
        **{name: _texts_for(name) for name in sorted(libraries) if not _COVERED.match(name)},
        "Compiled in": [TEXTS / f"{name}.txt" for name in _COMPILED_IN.split()],
    }
    lines = [_PREFACE]
    for part, texts in parts.items():
        owner = part.split()[0]
        copies = {_copy_name(owner, text): text for text in texts}
        for name, text in copies.items():
            shutil.copyfile(text, folder / name)
        lines.append(f"{part}: {', '.join(copies) or MISSING}")
    (folder / INDEX).write_text("\n".join(lines) + "\n", encoding="utf-8")


def unlicensed(folder: Path) -> list[str]:
    lines = (folder / INDEX).read_text(encoding="utf-8").splitlines()
    listed = {line.partition(" ")[0].lower() for line in lines}
    needed = (*_LGPL_PACKAGES, _SPEECH_PACKAGE)
    lines += [f"{package}: {MISSING}" for package in needed if package not in listed]
    return [line for line in lines if line.endswith(MISSING)]
