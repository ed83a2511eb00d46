"""Orca, through AccessKit; and with no reader, Speech Dispatcher's own socket."""

import os
import socket
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

from resonance_cave.words import languages

_READERS = (b"orca\n", b"odilia\n")
_WINDOW = 0
_LOOKS = 5


class _Processes:
    """Reading every process at each look would hold up speech, so old ones are passed over."""

    def __init__(self) -> None:
        self._looks: dict[str, int] = {}
        self._reader = ""

    def has_a_reader(self) -> bool:
        """The desktop's own flags say yes with no reader, and no with one."""
        if not (self._reader and _is_a_reader(self._reader)):
            running = (each.name for each in Path("/proc").iterdir() if each.name.isdigit())
            self._looks = {pid: self._looks.get(pid, 0) + 1 for pid in running}
            # A reader may take its name some time after it starts, so the old still get a turn.
            due = (pid for pid, n in self._looks.items() if n < _LOOKS or n % _LOOKS == 0)
            self._reader = next(filter(_is_a_reader, due), "")
        return bool(self._reader)


def _is_a_reader(pid: str) -> bool:
    with suppress(OSError):  # It has ended.
        if Path("/proc", pid, "comm").read_bytes() in _READERS:
            # One that has died, but is still listed, has no command line.
            line = Path("/proc", pid, "cmdline")
            return line.parent.stat().st_uid == os.getuid() and bool(line.read_bytes())
    return False


class _AccessKit:
    """Each sentence is a new list item that takes the focus: Orca reads that with no word added."""

    has_a_queue = False

    def __init__(self) -> None:
        import accesskit

        self._kit, self._item, self._focused = accesskit, _WINDOW, False
        # AccessKit deadlocks if a handler runs Python code, or if it is called before one has run.
        self._states: list[bool] = []
        self._adapter = accesskit.unix.Adapter(
            partial(self._states.append, True), id, partial(self._states.append, False)
        )
        self._shown = 0

    def is_ready(self, focused: bool) -> bool:
        if not (self._states and self._states[-1]):
            return False
        if self._shown != len(self._states):
            self._shown, self._focused = len(self._states), not focused
            self._show("")
        if focused != self._focused:
            self._focused = focused
            self._adapter.update_window_focus_state(focused)
        return True

    def speak(self, words: str, interrupt: bool) -> None:
        if words and self._shown:  # Orca stops by itself at a key.
            self._show(words)

    def _show(self, words: str) -> None:
        kit, self._item = self._kit, self._item + 1
        window, update = kit.Node(kit.Role.WINDOW), kit.TreeUpdate(self._item if words else _WINDOW)
        window.set_label("Resonance Cave")
        if words:
            item = kit.Node(kit.Role.LIST_ITEM)
            item.set_label(words)
            window.set_children([self._item])
            update.nodes.append((self._item, item))
        update.nodes.append((_WINDOW, window))
        update.tree = kit.Tree(_WINDOW)
        self._adapter.update_if_active(lambda: update)


class _Dispatcher:
    has_a_queue = True

    def __init__(self) -> None:
        usual = Path(os.environ.get("XDG_RUNTIME_DIR", "/"), "speech-dispatcher", "speechd.sock")
        path = os.environ.get("SPEECHD_ADDRESS", "").partition("unix_socket:")[2] or str(usual)
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(5)
        if connection.connect_ex(path):
            subprocess.run(["speech-dispatcher", "--spawn"], capture_output=True, timeout=10)
            connection.connect(path)
        self._stream = connection.makefile("rwb")
        self._send("SET self CLIENT_NAME user:resonance-cave:main")
        self._send("SET self PRIORITY message")

    def is_ready(self, focused: bool) -> bool:
        return True

    def speak(self, words: str, interrupt: bool) -> None:
        if interrupt:
            self._send("CANCEL self")
        if words:
            self._send(f"SET self LANGUAGE {languages.in_use()}")
            self._send("SPEAK")
            # The words are one line, and the space keeps them from being the dot that ends it.
            self._send(f" {words}\r\n.")

    def _send(self, command: str) -> None:
        self._stream.write(f"{command}\r\n".encode(errors="replace"))
        self._stream.flush()
        while (reply := self._stream.readline())[3:4] == b"-":
            pass
        if not reply:
            raise ConnectionError("Speech Dispatcher has gone")


reader_is_running, reader, system_voice = _Processes().has_a_reader, _AccessKit, _Dispatcher
