"""The one way to assets/ and levels/, in a checkout, a wheel or an executable."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
TILESET = ASSETS / "tiles" / "cave.tsx"


def campaign_files() -> list[Path]:
    return sorted((LEVELS / "campaign").glob("*.tmx"))
