"""Build the standalone game for this system, with an archive and its checksum."""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from . import layout, notices

HERE = Path(__file__).resolve().parent


def oldest_glibc(folder: Path) -> str:
    """The newest glibc symbol version that any binary in `folder` asks for."""
    needs = set()
    for path in folder.rglob("*"):
        if path.is_file() and (content := path.read_bytes()).startswith(b"\x7fELF"):
            needs |= {int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", content)}
            if b"\0GLIBC_ABI_DT_RELR\0" in content:
                needs.add(36)
    return f"2.{max(needs)}"


def checksum_line(archive: Path) -> bytes:
    """As `sha256sum --check` reads it."""
    return f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n".encode("ascii")


def _add_linux_files(folder: Path) -> None:
    shutil.copyfile(layout.ROOT / "assets" / "icon.png", folder / f"{layout.NAME}.png")
    shutil.copy(HERE / f"{layout.NAME}.desktop", folder)
    shutil.copy(HERE / "add-to-menu.sh", folder)
    needs = f"It needs glibc {oldest_glibc(folder)} or newer."
    (folder / "README.txt").write_text(
        f"Run {layout.NAME} to play. {needs}\nadd-to-menu.sh puts it in your applications menu.\n",
        encoding="utf-8",
    )
    print(needs)


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def _pack(folder: Path) -> Path:
    archive = folder.with_name(layout.archive_name())
    archive.unlink(missing_ok=True)
    if sys.platform == "darwin":
        # zipfile would lose the bundle's links, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_anonymous)
    archive.with_name(f"{archive.name}.sha256").write_bytes(checksum_line(archive))
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py build", description=__doc__)
    parser.add_argument("--dist", type=Path, default=layout.ROOT / "dist", help="default: dist/")
    dist = parser.parse_args().dist.resolve()
    if sys.platform == "linux" and not shutil.which("strip"):
        sys.exit("The build needs binutils. On Debian or Ubuntu: sudo apt install binutils")

    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={dist}"]
    work = f"--workpath={layout.ROOT / 'build' / sys.platform}"
    spec = HERE / f"{layout.NAME}.spec"
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, work, spec]):
        sys.exit("PyInstaller failed; see above.")

    folder = dist / layout.FOLDER
    if sys.platform != "darwin":
        (folder / "_internal" / "licences").rename(layout.licences_folder(folder))
    if sys.platform == "linux":
        _add_linux_files(folder)
    for line in notices.unlicensed(layout.licences_folder(folder)):
        print(f"Not fit to hand out. {line}", file=sys.stderr)
    archive = _pack(folder)
    print(f"{folder.name}: {layout.megabytes(folder):.1f} MB")
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
