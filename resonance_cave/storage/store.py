"""The game's memory. It answers from RAM, and writes only its own changes to disk."""

from dataclasses import replace
from typing import Any

from resonance_cave.storage.document import Content, Document
from resonance_cave.storage.notices import Notice, Trouble
from resonance_cave.storage.places import Folders, folders
from resonance_cave.storage.progress import Attempt, Progress, Score, decode, encode
from resonance_cave.storage.settings import Settings, acceptable


class Store:
    """Never raises for disk trouble: it leaves a notice, and `flush` tries again."""

    def __init__(self, where: Folders | None = None) -> None:
        self.where = where or folders()
        self._notices: list[Notice] = []
        notify = self._notices.append
        self._settings_file = Document(self.where.config / "settings.json", notify)
        self._progress_file = Document(self.where.data / "progress.json", notify, decode)
        self.settings = Settings(**acceptable(self._settings_file.load()))
        self._unsaved_settings: dict[str, Any] = {}
        self._unsaved = Progress()
        if self.settings.save_progress:
            self._progress = decode(self._progress_file.load())
        else:
            # Scores that the player chose not to delete still count; a stale attempt would not.
            self._progress = Progress(scores=decode(self._progress_file.peek()).scores)

    def change_settings(self, **changes: Any) -> None:
        """A bad value leaves its setting as it was."""
        replace(self.settings, **changes)  # Raises TypeError for a misspelt name.
        good = acceptable(changes)
        was_saving = self.settings.save_progress
        self.settings = replace(self.settings, **good)
        self._unsaved_settings |= good
        if self.settings.save_progress and not was_saving:
            self._unsaved.absorb(self._progress)
            self._progress = decode(self._progress_file.load())
            self._progress.absorb(self._unsaved)
        self.flush()

    def score(self, level_id: str, fingerprint: str | None = None) -> Score | None:
        """The best for `fingerprint` if there is one, else the best for the one last won."""
        bests = self._progress.scores.get(level_id, {})
        return bests[fingerprint] if fingerprint in bests else next(reversed(bests.values()), None)

    def won_levels(self, prefix: str) -> list[str]:
        return [level_id for level_id in self._progress.scores if level_id.startswith(prefix)]

    def record_win(self, level_id: str, fingerprint: str, solution: str) -> bool:
        """`solution` has one letter a counted move. True if it is a new best."""
        score = Score(len(solution), solution, fingerprint)
        is_best = self._progress.add_score(level_id, score)
        self._unsaved.add_score(level_id, score)
        self.flush()
        return is_best

    def attempt(self, level_id: str) -> Attempt | None:
        return self._progress.attempts.get(level_id)

    def keep_attempt(self, level_id: str, attempt: Attempt | None) -> None:
        if attempt != self.attempt(level_id):
            self._progress.attempts[level_id] = self._unsaved.attempts[level_id] = attempt

    def kept(self, name: str) -> str | None:
        return self._progress.kept.get(name)

    def keep(self, name: str, text: str | None) -> None:
        if text != self.kept(name):
            self._progress.kept[name] = self._unsaved.kept[name] = text

    def flush(self) -> None:
        """Write what is unsaved. With nothing unsaved, the disk is not touched."""
        if self._unsaved_settings and self._settings_file.update(
            lambda stored: stored | self._unsaved_settings
        ):
            self._unsaved_settings = {}
        if self._unsaved and self._may_save() and self._progress_file.update(self._merge):
            self._unsaved = Progress()

    def has_stored_progress(self) -> bool:
        return bool(self._progress_file.files())

    def delete_stored_progress(self) -> None:
        self._progress_file.delete()

    def take_notices(self) -> list[Notice]:
        taken = self._notices.copy()
        self._notices.clear()
        return taken

    def _may_save(self) -> bool:
        """Consent that was withdrawn in another copy of the game holds for this one too."""
        if not self.settings.save_progress:
            return False
        if (self._settings_file.peek() | self._unsaved_settings).get("save_progress") is False:
            self.settings = replace(self.settings, save_progress=False)
            self._notices.append(Notice(Trouble.TURNED_OFF_ELSEWHERE, self._settings_file.path))
            return False
        return True

    def _merge(self, stored: Content) -> Content:
        merged = Progress()
        # Every score in memory goes in, in case the file has been lost since it was read.
        merged.absorb(Progress(scores=self._progress.scores))
        merged.absorb(decode(stored))
        merged.absorb(self._unsaved)
        self._progress.absorb(Progress(scores=merged.scores))
        return stored | encode(merged)
