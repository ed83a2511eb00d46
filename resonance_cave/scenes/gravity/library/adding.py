"""Adding to the custom levels: the work under way, the question in doubt, and the report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from resonance_cave.gravity.model import Level
from resonance_cave.jobs import Job
from resonance_cave.packs.library import Doubt, InDoubt
from resonance_cave.packs.update import Added
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.waiting import explain_failure
from resonance_cave.shell import theme
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.tasks import collection
from resonance_cave.words import _, ngettext, packs

_MOST_REFUSALS_SHOWN = 4


class Adding:
    """`on_done` is given the first thing that was added, if anything was."""

    def __init__(self, game: Game, on_done: Callable[[Path | None], None]) -> None:
        self._game, self._on_done = game, on_done
        self._jobs: list[tuple[Job[Added], Path | None]] = []

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add(self, path: Path, in_doubt: InDoubt = InDoubt.ASK) -> None:
        job = self._game.worker.submit(collection.add, path, self._game.store.where, in_doubt)
        self._jobs.append((job, path))

    def add_level(self, level: Level, name: str) -> None:
        job = self._game.worker.submit(collection.add_level, level, name, self._game.store.where)
        self._jobs.append((job, None))

    def tick(self) -> None:
        if not (self._jobs and all(job.done for job, _path in self._jobs)):
            return
        jobs, self._jobs = self._jobs, []
        results = [job.result for job, _path in jobs if job.result]
        errors = [error for added in results for error in added.errors]
        for job, path in jobs:
            if isinstance(job.error, Doubt) and path:
                self._ask(job.error, path)
            elif job.error:
                errors.append(job.error)
        self._report(results, errors)
        self._on_done(results[0].where if results else None)

    def _ask(self, doubt: Doubt, path: Path) -> None:
        choices = (
            Choice(_("Keep both"), partial(self.add, path, InDoubt.KEEP_BOTH), name="both"),
            Choice(_("Update mine"), partial(self.add, path, InDoubt.UPDATE), name="update"),
            Choice(_("Cancel"), name="cancel"),
        )
        heading, emblem = _("Is it a new version?"), ("question", theme.GOLD)
        self._game.push(Dialog(self._game, heading, str(doubt), choices, emblem=emblem, width=520))

    def _report(self, results: list[Added], errors: list[Exception]) -> None:
        if plain := [added for added in results if not added.removed]:
            self._game.toasts.add(" ".join(map(_tally, _by_pack(plain))))
        for added in results:
            if added.removed:
                self._tell_of_removal(added)
        if errors:
            words = ngettext(
                "{count} file was not added", "{count} files were not added", len(errors)
            )
            body = "\n\n".join(map(str, errors[:_MOST_REFUSALS_SHOWN]))
            explain_failure(self._game, words.format(count=len(errors)), body, width=680)

    def _tell_of_removal(self, added: Added) -> None:
        """A toast could be missed."""
        advice = _("Nothing is deleted: open the pack and choose Earlier maps.")
        body = f"{_tally(added)}\n\n{packs.removed(added.removed)} {advice}"
        choices = [Choice(_("Close"), name="close")]
        self._game.push(Dialog(self._game, _("The pack is updated"), body, choices, width=560))


def _by_pack(results: list[Added]) -> list[Added]:
    """With all the loose levels counted as one."""
    loose = [added for added in results if not added.pack]
    counts = (
        sum(a.added for a in loose),
        sum(a.updated for a in loose),
        sum(a.unchanged for a in loose),
    )
    together = [Added(loose[0].where, None, _("Loose levels"), *counts)] if loose else []
    return [added for added in results if added.pack] + together


def _tally(added: Added) -> str:
    tally = packs.tally(added.title, added.added, added.updated, added.unchanged)
    return " ".join([tally, *packs.set_aside(added.set_aside), *added.warnings])
