"""One writing of the progress file, which may run on a thread of its own."""

from threading import Thread

from resonance_cave.storage.document import FORMAT, Content, Document
from resonance_cave.storage.progress import Progress, decode, encode


class Save:
    """Adds `changes` to the file. `last` is what the save before wrote, if there was one."""

    def __init__(
        self, file: Document, held: Progress, changes: Progress, last: Content | None
    ) -> None:
        self._file, self._scores, self._last = file, dict(held.scores), last
        self.changes = changes
        self.written: Content | None = None
        self.news = Progress()  # Scores that another copy of the game had stored.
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

    def run(self) -> None:
        if not self._file.update(self._merge):
            self.written = None

    def _merge(self, stored: Content) -> Content:
        if stored is self._last:
            self.written = self._patched(stored)
            return self.written
        # Every score in memory goes in, in case the file has been lost since it was read.
        merged = Progress(scores=dict(self._scores))
        merged.absorb(decode(stored))
        merged.absorb(self.changes)
        self.news.scores = {k: v for k, v in merged.scores.items() if v != self._scores.get(k)}
        self.written = {"format": FORMAT} | stored | encode(merged)
        return self.written

    def _patched(self, stored: Content) -> Content:
        """The file is as we left it, so the scores of other levels need not be looked at."""
        scores = stored["scores"]
        touched = {level_id: scores.get(level_id, []) for level_id in self.changes.scores}
        progress = decode(stored | {"scores": touched})
        progress.absorb(self.changes)
        patch = encode(progress)
        return stored | patch | {"scores": scores | patch["scores"]}
