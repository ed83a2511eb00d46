"""An unexpected error: write a log, and tell the player where it is."""

import platform
import sys
import tempfile
import time
import traceback
from pathlib import Path

from resonance_cave import __version__
from resonance_cave.cli import output
from resonance_cave.storage import folders
from resonance_cave.words import _


def _write_log(error: BaseException, situation: str) -> Path | None:
    system = f"{platform.platform()}, Python {platform.python_version()}"
    trace = "".join(traceback.format_exception(error))
    report = f"Resonance Cave {__version__} on {system}\n\n{situation}\n\n{trace}"
    name = time.strftime("resonance-cave-error-%Y%m%d-%H%M%S.log")
    for folder in (folders().logs, Path(tempfile.gettempdir())):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(report)
        except OSError:
            continue
        return folder / name
    return None


def explain_crash(error: BaseException, situation: str) -> str:
    """Writes the log, and returns what to tell the player."""
    if log := _write_log(error, situation):
        words = _("Resonance Cave met an unexpected error: {error}\nThe details are in {log}")
    else:
        words = _("Resonance Cave met an unexpected error: {error}\nNo log could be written.")
    return output.printable(words.format(error=str(error) or type(error).__name__, log=log))


def report_crash(error: BaseException, situation: str) -> int:
    print(explain_crash(error, situation), file=sys.stderr)
    return output.UNREADABLE
