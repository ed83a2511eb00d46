"""Unpack the built archive at an awkward path, and prove it with no Python on PATH."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import layout, notices
from .build import checksum_line
from .proving import AWKWARD_NAME, prove, run

MOST_MEGABYTES = 55


def _unpack(archive: Path, place: Path) -> Path:
    if sys.platform == "darwin":
        run(["ditto", "-x", "-k", archive, place], place)
    else:
        shutil.unpack_archive(archive, place)
    return place / layout.FOLDER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=layout.ROOT / "dist", help="default: dist/")
    archive = parser.parse_args().dist.resolve() / layout.archive_name()
    if not archive.exists():
        sys.exit(f"There is no {archive}. First run: python3 tools/run.py build")
    if archive.with_name(f"{archive.name}.sha256").read_bytes() != checksum_line(archive):
        sys.exit(f"{archive.name} does not match its checksum.")

    with TemporaryDirectory(prefix=AWKWARD_NAME) as name:
        place = Path(name)
        folder = _unpack(archive, place)
        size = layout.megabytes(folder)
        if size > MOST_MEGABYTES:
            sys.exit(f"The folder is {size:.1f} MB, and the limit is {MOST_MEGABYTES} MB.")
        if missing := notices.unlicensed(layout.licences_folder(folder)):
            sys.exit("\n".join([*missing, "Add each to tools/release/notices.py."]))
        console, *windowed = layout.executables(folder)
        prove(console, place)
        for game in windowed:
            run([game, "--self-test"], place, bare=True)
    print(f"{archive.name} is sound: {size:.1f} MB unpacked.")


if __name__ == "__main__":
    main()
