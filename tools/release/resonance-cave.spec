# The PyInstaller spec for every system. `python3 tools/run.py build` runs it.
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from resonance_cave import __version__
from tools.release.layout import CONSOLE_NAME, FOLDER, NAME, ROOT, TITLE
from tools.release.notices import write_notices

ICON = str(ROOT / "assets" / "icon.png")
WORK = Path(workpath)
SITE_PACKAGES = Path(sysconfig.get_path("purelib"))

# Commands and worker functions are imported by name, which PyInstaller cannot see.
GAME_MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "resonance_cave").rglob("*.py"))
    if path.name != "__main__.py"
]
# Libraries import these if they can, and the game needs none. Without OpenSSL, hashlib uses
# Python's own digests.
UNUSED_MODULES = """
    PIL numpy pkg_resources setuptools distutils cffi pycparser tkinter unittest doctest pydoc
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma _uuid _decimal sqlite3 readline curses _curses
    pygame.docs pygame.examples pygame.tests
""".split()
# The system's own must be used: an older libstdc++ than its graphics driver's breaks the driver.
SYSTEM_LIBRARIES = re.compile(r"libstdc\+\+|libgcc_s|api-ms-win-|ucrtbase", re.I)
# These would run before every first frame. The launcher runs the last one when it is needed.
SLOW_HOOKS = {"pyi_rth_inspect", "pyi_rth_pkgutil", "pyi_rth_multiprocessing"}
# Prism adds this folder to its own path as it is imported, which PyInstaller cannot follow.
PRISM_LIBRARIES = [
    (str(path), "prism/_native")
    for path in sorted(SITE_PACKAGES.glob("prism/_native/*"))
    if path.suffix in (".dll", ".pyd", ".so", ".dylib")
]

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(ROOT), str(Path(HOMEPATH, "PyInstaller", "hooks", "rthooks"))],
    binaries=PRISM_LIBRARIES,
    datas=[
        *((str(ROOT / name), f"resonance_cave/_data/{name}") for name in ("assets", "levels")),
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
    ],
    hiddenimports=[*GAME_MODULES, "_cffi_backend", "pyi_rth_multiprocessing"],
    excludes=UNUSED_MODULES,
    # As separate files, the LGPL packages can be replaced.
    module_collection_mode={"pygame": "pyc", "pytmx": "pyc"},
)
scripts = [script for script in analysis.scripts if script[0] not in SLOW_HOOKS]


def stripped(name, source, kind):
    """Debugging symbols can be half of a Linux build."""
    # strip corrupts the libraries that auditwheel has renamed.
    if sys.platform != "linux" or ".libs" in name or kind == "SYMLINK":
        return name, source, kind
    copy = WORK / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = tuple(map(int, [*re.findall(r"\d+", __version__)[:3], 0]))
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def executable(name, console):
    extras = {"icon": ICON, "version": windows_details(name)} if sys.platform == "win32" else {}
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, **extras)


binaries = [entry for entry in analysis.binaries if not SYSTEM_LIBRARIES.match(entry[0])]
if sys.platform == "win32":
    # pygame's libraries are collected twice. It loads those beside it, and a second SDL is a trap.
    beside_pygame = {Path(source) for name, source, _ in binaries if Path(name).parts[0] == "pygame"}
    binaries = [
        (name, source, kind)
        for name, source, kind in binaries
        if Path(name).parts[0] == "pygame" or Path(source) not in beside_pygame
    ]
# The game reads only the compiled catalogues.
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith(".po")]
entries = [*analysis.pure, *scripts, *analysis.datas, *binaries]
sources = [Path(source) for _, source, _ in entries if source]
# A separate .pyc file comes from the work folder, which hides its owner.
sources += [SITE_PACKAGES / name[:-1] for name, _, _ in entries if name.endswith(".pyc")]
write_notices(sources, WORK / "licences")

modules = PYZ(analysis.pure)
programs = [executable(NAME, console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(executable(CONSOLE_NAME, console=True))

folder = COLLECT(
    *programs,
    [stripped(*entry) for entry in binaries],
    analysis.datas,
    Tree(str(WORK / "licences"), prefix="licences"),
    name=NAME,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=FOLDER,
        icon=ICON,
        version=__version__,
        bundle_identifier="games.resonance-cave",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            # Lets any file or folder be dropped on the icon, and claims none as its own.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Maps, packs and puzzles",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.data", "public.folder"],
                }
            ],
            "NSHighResolutionCapable": True,
        },
    )
