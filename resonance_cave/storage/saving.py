"""One writing of the progress file, which may run on a thread of its own."""

from dataclasses import replace
from threading import Thread

from resonance_cave.storage.document import Content, Document
from resonance_cave.storage.progress import Progress, Texts, decode, encode


class Save:
    """Adds `changes` to the file, once the save `before` it has ended."""

    def __init__(
        self, file: Document, held: Progress, changes: Progress, before: "Save | None", known: Texts
    ) -> None:
        """`known` is the kept texts as this copy last read or wrote them, and is kept so."""
        self._file, self._held, self._before, self._known = file, held.results(), before, known
        self._changes, self._news = changes, Progress()
        self._written: Content | None = None
        self._thread: Thread | None = None

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self) -> None:
        self._thread = Thread(target=self.run)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def take_failed(self) -> Progress:
        """What it could not write, for whoever tries next."""
        failed, self._changes = self._changes, Progress()
        return failed

    def take_news(self) -> Progress:
        """Results that another copy of the game had stored."""
        news, self._news = self._news, Progress()
        return news

    def run(self) -> None:
        before, self._before = self._before, None
        if before:
            before.wait()
            self._changes = before.take_failed().followed_by(self._changes)
            self._written, self._news = before._written, before.take_news()
        if self._file.update(self._merge):
            self._known.update(self._changes.kept)
            self._changes, self._written = Progress(), self._file.last_written

    def _merge(self, stored: Content) -> Content:
        if stored is self._written:
            return self._patched(stored)
        # Every result in memory goes in, in case the file has been lost since it was read.
        ours = self._held.followed_by(self._changes)
        progress = Progress(scores=dict(ours.scores)).followed_by(decode(stored))
        progress.merge(replace(ours, scores=self._changes.scores), self._known)
        self._news = progress.results().without(ours)
        return stored | encode(progress)

    def _patched(self, stored: Content) -> Content:
        """The file is as we left it, so the scores of other levels need not be looked at."""
        scores = stored["scores"]
        touched = {level_id: scores.get(level_id, []) for level_id in self._changes.scores}
        progress = decode(stored | {"scores": touched})
        progress.merge(self._changes, self._known)
        patch = encode(progress)
        return stored | patch | {"scores": scores | patch["scores"]}
