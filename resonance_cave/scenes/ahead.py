"""Things made in the background before they are asked for, so that asking takes no time."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from resonance_cave.jobs import Job, TaskError, Worker

_Kind = TypeVar("_Kind", bound=Hashable)
_Thing = TypeVar("_Thing")


class Ahead(Generic[_Kind, _Thing]):
    """Keeps at most one thing of each kind coming. `order` has a worker make one."""

    def __init__(
        self, order: Callable[[Worker, _Kind], Job[_Thing]], patient: Worker, urgent: Worker
    ) -> None:
        self._order, self._patient, self._urgent = order, patient, urgent
        self._coming: dict[_Kind, Job[_Thing]] = {}

    def prepare(self, kind: _Kind) -> None:
        if kind not in self._coming or self._coming[kind].error:
            self._coming[kind] = self._order(self._patient, kind)

    def prepare_only(self, kind: _Kind) -> None:
        """Stop work on every other kind. What is finished is kept."""
        for other, job in list(self._coming.items()):
            if other != kind and not job.done:
                self._coming.pop(other).cancel()
        self.prepare(kind)

    def failure(self, kind: _Kind) -> TaskError | None:
        """Why the last one was not made. Preparing or taking one tries again."""
        return self._coming[kind].error if kind in self._coming else None

    def take_if_ready(self, kind: _Kind) -> _Thing | None:
        job = self._coming.get(kind)
        return self._coming.pop(kind).result if job and job.result is not None else None

    def take(self, kind: _Kind) -> Job[_Thing]:
        """The job for one that is wanted now."""
        job = self._coming.pop(kind, None)
        if job and not job.error and (job.done or job.progress is not None):
            return job
        # One that has not begun may be queued behind other background work.
        if job:
            job.cancel()
        return self._order(self._urgent, kind)
