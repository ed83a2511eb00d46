"""Set Resonance Cave up in .venv, then run it.

python3 tools/run.py                open the game
python3 tools/run.py test [ARGS]    run the tests; ARGS go to pytest
python3 tools/run.py lint           check style, types and import layers
python3 tools/run.py build          build the standalone game in dist/
python3 tools/run.py ARGS           pass ARGS to the game: try --help
"""

# This file keeps to syntax that Python 3.6 can parse, so that it gets as far as saying this.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Resonance Cave needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Get it from https://www.python.org/downloads/"
    )

import hashlib
import os
import signal
import subprocess
import sysconfig
import tomllib
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
PINS = ROOT / "tools" / "release" / "requirements.txt"
LINTERS = (
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
)
UNFINISHED = b"unfinished"
INTERRUPTED = 130


def succeeds(command: list[str | Path], *, quiet: bool = False) -> bool:
    """Standard input and output belong to the game, so set-up keeps off both."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    status = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    return status == 0


def refuse_windows_on_arm() -> None:
    """pip would try to compile clingo, and fail after minutes with a page of errors."""
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "Resonance Cave needs clingo, which has no package for this ARM64 Python. Install the "
            '"Windows installer (64-bit)" from https://www.python.org/downloads/windows/, which '
            "Windows on ARM runs too, and start this again with that Python."
        )


class Environment:
    """A virtual environment that remembers what it has finished installing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def install(self, group: str, listed_in: Path, arguments: list[str]) -> None:
        stamp = self.folder / f"installed-{group}"
        setting = ascii((ROOT, sys.base_prefix, sys.version_info[:2])).encode("ascii")
        wanted = hashlib.sha256(setting + listed_in.read_bytes()).hexdigest().encode("ascii")
        found = stamp.read_bytes() if stamp.exists() else None
        if found == wanted and self.python.exists():
            return
        refuse_windows_on_arm()
        print(f"Installing the {group} packages in {self.folder} ...", file=sys.stderr, flush=True)
        self._create()
        stamp.write_bytes(UNFINISHED)
        # pip takes a half-written package for a whole one.
        again = ["--force-reinstall"] if found == UNFINISHED else []
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if not succeeds([self.python, *pip, *again, *arguments]):
            sys.exit(
                "The install failed; see above. It needs the internet. Run this again to retry."
            )
        self._link_checkout()
        stamp.write_bytes(wanted)

    def _create(self) -> None:
        if self.python.exists() and succeeds([self.python, "-m", "pip", "--version"], quiet=True):
            return
        if not succeeds([sys.executable, "-c", "import venv, ensurepip"], quiet=True):
            sys.exit(
                "This Python cannot make virtual environments. "
                "On Debian or Ubuntu: sudo apt install python3-venv"
            )
        if not succeeds([sys.executable, "-m", "venv", "--clear", self.folder]):
            sys.exit(f"{self.folder} could not be made; see above.")

    def _link_checkout(self) -> None:
        """Python reads .pth files in the locale's encoding, which garbles a non-ASCII path."""
        for packages in ("Lib/site-packages", "lib/*/site-packages"):
            for link in self.folder.glob(f"{packages}/*resonance_cave.pth"):
                link.write_text(os.path.relpath(ROOT, link.parent.resolve()), encoding="utf-8")

    def become(self, arguments: list[str]) -> NoReturn:
        command = [str(self.python), *arguments]
        if os.name != "nt":
            os.execv(self.python, command)
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child to answer.
        sys.exit(subprocess.call(command))


def development(*extras: str) -> Environment:
    environment = Environment(ROOT / ".venv")
    environment.install("game", PROJECT, ["--editable", str(ROOT)])
    for extra in extras:
        project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
        environment.install(extra, PROJECT, project["optional-dependencies"][extra])
    return environment


def main(arguments: list[str]) -> NoReturn:
    task, rest = arguments[:1], arguments[1:]
    if task == ["test"]:
        os.chdir(ROOT)
        development("test").become(["-m", "pytest", *rest])
    if task == ["lint"]:
        python = development("test", "lint").python
        statuses = [subprocess.call([python, *linter], cwd=ROOT) for linter in LINTERS]
        sys.exit(1 if any(statuses) else 0)
    if task == ["build"]:
        os.chdir(ROOT)
        release = Environment(ROOT / ".venv-release")
        release.install("release", PINS, ["--requirement", str(PINS)])
        release.become(["-m", "tools.release.build", *rest])
    # With -P, a stray random.py in the caller's folder cannot shadow the real one.
    development().become(["-P", "-m", "resonance_cave", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"Resonance Cave could not be set up: {error}")
