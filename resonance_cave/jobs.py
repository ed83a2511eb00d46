"""Searches run in another process, so that they never hold up a frame.

    job = worker.submit(search, level)  # There: search(level, pulse=pulse)
    ...
    worker.poll()                       # Each tick. Only this brings a job news.
    if job.done:
        show(job.error or job.result)

The function is a top-level one, and its arguments and result must pickle. It calls `pulse()`, or
`pulse(fraction_done)`, every few tens of milliseconds; that raises once the job is cancelled.
It raises TaskError for work that cannot be done, and the job carries that to the screen.
"""

from __future__ import annotations

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Protocol, TypeVar

from resonance_cave.words import _, languages

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase

    Pipe = _ConnectionBase[Any, Any]

T = TypeVar("T")
Message = tuple[str, Any]

_REPORT_INTERVAL = 0.03
_CLOSE_PATIENCE = 5.0
_SEND_PATIENCE = 0.5  # A long order to a process that never started is never taken.
_PR_SET_PDEATHSIG = 1
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Pulse(Protocol):
    def __call__(self, progress: float | None = None, /) -> None: ...


class TaskError(Exception):
    """Work that cannot be done as asked. Its text is a whole message for a person."""


class Breakdown(TaskError):
    """A job that failed in a way that nobody foresaw."""

    def __str__(self) -> str:
        return _("That did not work. {cause}").format(cause=self.args[0])


class Job(Generic[T]):
    """`done` comes with a `result` or an `error`. A cancelled job is never done."""

    def __init__(self) -> None:
        self.done = False
        self.cancelled = False
        self.result: T | None = None
        self.error: TaskError | None = None
        self.progress: float | None = None

    def cancel(self) -> None:
        self.cancelled = not self.done

    def _finish(self, result: T | None = None, error: TaskError | None = None) -> None:
        if not self.cancelled:
            self.done, self.result, self.error = True, result, error


class Worker:
    """Runs jobs in order, in a process that exists only while it is of use.

    A cancelled job has `grace` seconds to stop before its process is killed. After `idle` seconds
    without work the process ends, which gives its memory back.
    """

    def __init__(self, background: bool = False, *, grace: float = 0.5, idle: float = 60) -> None:
        self._background, self._grace, self._idle = background, grace, idle
        self._link: _Link | None = None
        self._waiting: deque[tuple[Job[Any], bytes]] = deque()
        self._running: Job[Any] | None = None
        self._has_begun = False
        self._cancel_sent = False
        self._deadline = float("inf")  # When the process is to be ended.

    @property
    def busy(self) -> bool:
        return self._running is not None or any(not job.cancelled for job, _ in self._waiting)

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        import pickle

        job: Job[T] = Job()
        self._waiting.append((job, pickle.dumps((function, args, languages.in_use()))))
        self._dispatch()
        return job

    def poll(self) -> None:
        while self._link and not self._link.inbox.empty():
            self._hear(*self._link.inbox.get())
        if self._link and self._running and self._running.cancelled:
            if not self._cancel_sent:
                self._cancel_sent = True
                self._link.outbox.put(("cancel", None))
            # Killing a process that is still starting would only mean starting again.
            if self._has_begun:
                self._deadline = min(self._deadline, time.monotonic() + self._grace)
        self._dispatch()
        if time.monotonic() > self._deadline:
            self._drop_process()

    def close(self) -> None:
        """Cancel every job, and wait for the process to go. A later job starts a new one."""
        while self._waiting:
            self._waiting.pop()[0].cancel()
        if self._running:
            self._running.cancel()
        link = self._link
        self._drop_process()
        if link:
            link.keeper.join(_CLOSE_PATIENCE)

    def _dispatch(self) -> None:
        while self._waiting and self._running is None:
            job, call = self._waiting.popleft()
            if not job.cancelled:
                self._link = self._link or _Link(self._background)
                self._link.outbox.put(("run", call))
                self._running = job
                self._has_begun = self._cancel_sent = False
                self._deadline = float("inf")

    def _hear(self, kind: str, value: Any) -> None:
        job = self._running
        if kind == "died":
            if job:
                job._finish(error=Breakdown(value))
            self._drop_process()
        elif job and kind == "progress":
            self._has_begun = True
            job.progress = value
        elif job:
            job._finish(*value)
            self._running = None
            self._deadline = time.monotonic() + self._idle

    def _drop_process(self) -> None:
        if self._link:
            self._link.stop()
        self._link = self._running = None
        self._deadline = float("inf")


class _Link:
    """One worker process. Threads do all the waiting: for its start, its pipes and its end."""

    def __init__(self, background: bool) -> None:
        self.inbox: SimpleQueue[Message] = SimpleQueue()
        self.outbox: SimpleQueue[Message | None] = SimpleQueue()
        self._stopped = Event()
        self.keeper = _start_thread(self._keep, background)

    def stop(self) -> None:
        self._stopped.set()
        self.outbox.put(None)

    def _keep(self, background: bool) -> None:
        try:
            import multiprocessing

            context = multiprocessing.get_context("spawn")
            their_orders, orders = context.Pipe(duplex=False)
            reports, their_reports = context.Pipe(duplex=False)
            process = context.Process(
                target=_serve, args=(their_orders, their_reports, background), daemon=True
            )
            _shield_children_from_interrupts()
            with their_orders, their_reports:
                process.start()
        except Exception as error:
            self.inbox.put(("died", _("The worker process could not start: {0}").format(error)))
            return
        sender = _start_thread(self._send, orders)
        receiver = _start_thread(self._receive, reports, process.sentinel)
        self._stopped.wait()
        process.kill()
        process.join()
        receiver.join()
        sender.join(_SEND_PATIENCE)

    def _send(self, orders: Pipe) -> None:
        with orders, suppress(OSError):
            while message := self.outbox.get():
                orders.send(message)

    def _receive(self, reports: Pipe, ended: int) -> None:
        """On Windows the pipes outlive a process that dies as it starts, so watch its end too."""
        from multiprocessing.connection import wait

        try:
            with reports:
                while reports in wait([reports, ended]):
                    self.inbox.put(reports.recv())
            raise EOFError
        except Exception as error:
            self.inbox.put(
                ("died", _("The worker process stopped unexpectedly: {0!r}").format(error))
            )


def _start_thread(target: Callable[..., object], *args: object) -> Thread:
    thread = Thread(target=target, args=args, daemon=True)
    thread.start()
    return thread


def _shield_children_from_interrupts() -> None:
    """A child inherits this thread's signal mask, which covers it while it is starting."""
    if sys.platform != "win32":
        import signal
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Starting it later would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


# The rest runs in the worker process.


class _Cancelled(BaseException):
    """Not an Exception, so that a search's own handlers let it through."""


class _Pulse:
    def __init__(self, reports: Pipe) -> None:
        self.cancelled = False
        self._reports = reports
        self._next_report = 0.0

    def __call__(self, progress: float | None = None) -> None:
        if self.cancelled:
            raise _Cancelled
        if progress is not None and (now := time.monotonic()) >= self._next_report:
            self._next_report = now + _REPORT_INTERVAL
            self._reports.send(("progress", progress))


def _serve(orders: Pipe, reports: Pipe, background: bool) -> None:
    _settle_in(background)
    calls: SimpleQueue[tuple[bytes, _Pulse]] = SimpleQueue()
    _start_thread(_listen, orders, reports, calls)
    with suppress(OSError):  # The game has gone.
        while True:
            _run(*calls.get(), reports)


def _settle_in(background: bool) -> None:
    import ctypes
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # Ends even native code that holds the interpreter's lock, which `_listen` cannot.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if background:
        if sys.platform == "win32":
            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
        else:
            with suppress(OSError):
                os.nice(10)


def _listen(orders: Pipe, reports: Pipe, calls: SimpleQueue[tuple[bytes, _Pulse]]) -> NoReturn:
    """The pipe closes however the game ends, and then this process ends too."""
    try:
        while True:
            kind, call = orders.recv()
            if kind == "run":
                pulse = _Pulse(reports)
                calls.put((call, pulse))
            else:
                pulse.cancelled = True
    finally:
        os._exit(0)


def _run(call: bytes, pulse: _Pulse, reports: Pipe) -> None:
    import pickle
    import traceback

    try:
        function, args, language = pickle.loads(call)
        languages.use(language)
        reports.send(("progress", None))
        pulse()
        reports.send(("finished", (function(*args, pulse=pulse), None)))
    except TaskError as error:
        reports.send(("finished", (None, error)))
    except (Exception, _Cancelled) as error:
        cause = traceback.format_exception_only(error)[0].strip()
        reports.send(("finished", (None, Breakdown(cause))))
