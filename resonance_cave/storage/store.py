"""The game's memory. It answers from RAM, and writes only its own changes to disk."""

from collections import deque
from dataclasses import replace
from typing import Any

from resonance_cave.storage import kept
from resonance_cave.storage.document import Document
from resonance_cave.storage.notices import Notice, Trouble
from resonance_cave.storage.places import Folders, folders
from resonance_cave.storage.progress import Attempt, Progress, Score, decode, with_scores_of
from resonance_cave.storage.saving import Save
from resonance_cave.storage.settings import Settings, acceptable

_SETTINGS, _PROGRESS = "settings.json", "progress.json"


class Store:
    """Never raises for disk trouble: it leaves a notice, and `flush` tries again."""

    def __init__(self, where: Folders | None = None) -> None:
        self.where = where or folders()
        self._notices: deque[Notice] = deque()
        notify = self._notices.append
        self._settings_file = Document(self.where.config / _SETTINGS, notify)
        self._progress_file = Document(self.where.data / _PROGRESS, notify, decode, with_scores_of)
        self.settings = Settings(**acceptable(self._settings_file.load()))
        self._unsaved_settings: dict[str, Any] = {}
        self._unsaved = Progress()
        self._save: Save | None = None
        # In a window, nothing waits for the disk.
        self.may_wait = True
        if self.settings.save_progress:
            self._progress = decode(self._progress_file.load())
        else:
            # Results that the player chose not to delete still count; a stale attempt would not.
            self._progress = decode(self._progress_file.peek()).results()
        self._known = dict(self._progress.kept)

    def change_settings(self, **changes: Any) -> None:
        """A bad value leaves its setting as it was."""
        replace(self.settings, **changes)  # Raises TypeError for a misspelt name.
        good = acceptable(changes)
        if "save_progress" in good:
            self._end_save()
        was_saving = self.settings.save_progress
        self.settings = replace(self.settings, **good)
        self._unsaved_settings |= good
        if self.settings.save_progress and not was_saving:
            self._unsaved = self._progress.followed_by(self._unsaved)
            self._progress = decode(self._progress_file.load())
            self._progress.merge(self._unsaved, self._known)
        self._save_now()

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
        self._save_now()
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
            self._progress.kept[name] = text
            names = kept.TOGETHER if text and name in kept.TOGETHER else (name,)
            self._unsaved.kept |= {each: self.kept(each) for each in names}

    def flush(self) -> None:
        """Write what is unsaved, and wait. With nothing unsaved, the disk is not touched."""
        self._end_save()
        if save := self._begin_save():
            save.run()
            self._end_save()

    def flush_soon(self) -> None:
        """As `flush`, but progress is written on another thread. Call it again now and then."""
        if not (self._save and self._save.is_running):
            self._end_save()
            self._start_save()

    def _save_now(self) -> None:
        """In a window it follows any save that is running, with no frame in between."""
        (self.flush if self.may_wait else self._start_save)()

    def _start_save(self) -> None:
        if save := self._begin_save():
            save.start()

    def _begin_save(self) -> Save | None:
        if self._unsaved_settings and self._settings_file.update(
            lambda stored: stored | self._unsaved_settings
        ):
            self._unsaved_settings = {}
        if not (self._unsaved and self._may_save()):
            return None
        changes, self._unsaved = self._unsaved, Progress()
        self._save = Save(self._progress_file, self._progress, changes, self._save, self._known)
        return self._save

    def _end_save(self) -> None:
        if save := self._save:
            save.wait()
            self._unsaved = save.take_failed().followed_by(self._unsaved)
            self._progress.learn(save.take_news())

    def has_stored_progress(self) -> bool:
        self._end_save()
        return bool(self._progress_file.files())

    def delete_stored_progress(self) -> None:
        self._end_save()
        self._progress_file.delete()

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def _may_save(self) -> bool:
        """Consent that was withdrawn in another copy of the game holds for this one too."""
        if not self.settings.save_progress:
            return False
        if (self._settings_file.peek() | self._unsaved_settings).get("save_progress") is False:
            self.settings = replace(self.settings, save_progress=False)
            self._notices.append(Notice(Trouble.TURNED_OFF_ELSEWHERE, self._settings_file.path))
            return False
        return True


def chosen_language() -> str | None:
    """For the command line. Nothing is mended, reported or written."""
    settings = Document(folders().config / _SETTINGS, lambda _notice: None).peek()
    return acceptable(settings).get("language")


def stored_scores(where: Folders) -> dict[str, dict[str, Score]]:
    """By key, then by fingerprint. Nothing is mended, reported or written."""
    file = Document(where.data / _PROGRESS, lambda _notice: None, decode, with_scores_of)
    return decode(file.peek()).scores
