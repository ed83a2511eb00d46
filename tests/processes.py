"""Real second processes, for tests that kill things or run two copies."""

import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent


@contextmanager
def python(code, *args, **options):
    """Run `code` with its streams piped, and kill it afterwards."""
    # On Windows a virtual environment's python.exe is only a launcher, so killing it proves little.
    executable = sys._base_executable
    script = f"import sys; sys.path[:0] = {[str(ROOT), *sys.path]!r}\n{textwrap.dedent(code)}"
    with subprocess.Popen(
        [executable, "-c", script, *map(str, args)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        **options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def tell(process):
    """Let a process past its `input()`."""
    process.stdin.write("\n")
    process.stdin.flush()


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)
