"""What the worker runs in tests. It imports this module by name."""

import ctypes
import os
import sys
import time
from contextlib import suppress

from resonance_cave.jobs import TaskError


def echo(value, *, pulse):
    return value


def process_id(*, pulse):
    return os.getpid()


def fail(*, pulse):
    raise ValueError("no such cave")


def refuse(*, pulse):
    raise TaskError("There is no such file.")


def die(*, pulse):
    os._exit(3)


def unpicklable(*, pulse):
    return lambda: None


def search(*, pulse):
    while True:
        with suppress(Exception):
            pulse(0.25)
        time.sleep(0.002)


def ignore_pulse(*, pulse):
    pulse(0.25)
    time.sleep(600)


def hold_the_interpreter(*, pulse):
    """As a native solver may: not even the worker's other thread runs."""
    pulse(0.25)
    if sys.platform == "win32":
        ctypes.PyDLL("kernel32").Sleep(600_000)
    else:
        ctypes.PyDLL(None).sleep(600)
