"""Confirm with the real Tiled that it opens every shipped level, and saves it as the same level.

Usage: python tools/check_tiled.py [MAP...]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from resonance_cave import resources
from resonance_cave.tiled import MapError, find_maps, load_level
from resonance_cave.tiled.project import STARTER, create_project


def export(source: Path, target: Path, *options: str) -> None:
    """Tiled's settings go beside `target`, so that the user's own are neither used nor changed."""
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(target.parent))
    subprocess.run(
        ["tiled", *options, "--export-map", target.suffix[1:], source, target],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
        timeout=60,
    )


def faults(path: Path, scratch: Path) -> Iterator[str]:
    resaved, embedded = scratch / "resaved.tmx", scratch / "embedded.json"
    try:
        level = load_level(path)
        export(path, resaved)
        export(path, embedded, "--embed-tilesets")
        # Tiled exits with 0 when a tileset is missing, and the game would fall back on its own.
        for tileset in json.loads(embedded.read_bytes())["tilesets"]:
            images = [
                part["image"] for part in (tileset, *tileset.get("tiles", ())) if "image" in part
            ]
            if not images or not all((scratch / image).is_file() for image in images):
                yield "Tiled cannot find a tileset or its image"
                return
        for copy in (resaved, embedded):
            if load_level(copy) != level:
                yield f"Tiled's {copy.suffix} export is another level"
    except (MapError, subprocess.SubprocessError) as error:
        yield str(error)


def main() -> int:
    if not shutil.which("tiled"):
        print("Tiled is not on the PATH. On Debian: apt-get install tiled", file=sys.stderr)
        return 2
    failures = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        create_project(folder / "project")
        shipped = [*find_maps(resources.LEVELS), folder / "project" / STARTER]
        paths = [Path(argument) for argument in sys.argv[1:]] or shipped
        for path in paths:
            found = list(faults(path, Path(tempfile.mkdtemp(dir=folder))))
            print(f"{'FAIL' if found else 'ok  '} {path.name}", *found, sep="\n     ")
            failures += bool(found)
    print(f"{len(paths) - failures} of {len(paths)} maps pass")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
