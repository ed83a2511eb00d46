"""The hint for the marks on the board, told a stage at a time.

It is worked out in the worker, and dropped if the marks move.
"""

from resonance_cave.corral.explain import Hint, hint
from resonance_cave.corral.model import NO_MARKS, Marks, Puzzle
from resonance_cave.corral.steps import Technique
from resonance_cave.jobs import Job
from resonance_cave.scenes.corral.view.nudges import nudges
from resonance_cave.scenes.corral.view.slides import Slide, hint_slides
from resonance_cave.scenes.game import Game
from resonance_cave.shell.speech import joined
from resonance_cave.tasks import corral as tasks
from resonance_cave.words import _
from resonance_cave.words.corral import keys as key_words

# A note that came and went sooner than this would only flicker.
_QUIET_SECONDS = 0.25


class Coach:
    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self._game, self._puzzle = game, puzzle
        # Solving now wakes the worker, and spares each hint the search.
        self._study = game.worker.submit(tasks.study, puzzle, False)
        self._job: Job[Hint] | None = None
        self._asked_about = NO_MARKS
        self._waited = 0.0
        self.hint: Hint | None = None
        self._stage = 0
        self.page = 0

    @property
    def slides(self) -> list[Slide]:
        """Those of this stage. They are worded when wanted, since the language may change."""
        return self._slides(by_ear=False)

    def _slides(self, by_ear: bool) -> list[Slide]:
        if self.hint is None:
            return []
        about = self._puzzle, self._asked_about, self.hint, by_ear
        return nudges(*about)[self._stage : self._stage + 1] or hint_slides(*about)

    def spoken(self) -> str:
        """The slide that is showing, and what the keys would do next."""
        if self.hint is None:
            return _("Thinking…") if self.slow else ""
        slides, keys = self._slides(by_ear=True), self._game.control_names()
        said = [slides[self.page].note.spoken()]
        if len(slides) > 1 and not self.page:
            said.append(key_words.pages(keys))
        if self.hint.can_be_applied and not (self.page or self._game.speech.is_brief):
            said.append(key_words.jumping(keys) if not (self._stage and self.has_more) else "")
            offer = _("{hint} marks it for you.") if self.hint.step else _("{hint} rubs it out.")
            said.append("" if self.has_more else offer.format_map(keys))
        return joined(said)

    @property
    def has_more(self) -> bool:
        if self.hint is None:
            return False
        return self._stage < len(nudges(self._puzzle, self._asked_about, self.hint))

    @property
    def lesson(self) -> Technique | None:
        """The technique, once it has been named."""
        step = self.hint.step if self.hint and self._stage else None
        return step.technique if step and step.technique is not Technique.SEARCH else None

    @property
    def slide(self) -> Slide | None:
        return self.slides[self.page] if self.hint else None

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def slow(self) -> bool:
        return self.busy and self._waited > _QUIET_SECONDS

    def ask(self, marks: Marks) -> None:
        self.forget()
        study = self._study.result
        if study is None:
            self._study.cancel()
        self._asked_about, self._waited = marks, 0.0
        self._job = self._game.worker.submit(hint, self._puzzle, marks, study and study.solution)

    def tell_more(self) -> None:
        self._stage += 1
        self._game.audio.play("hint")

    def turn(self, pages: int) -> None:
        if self.slides:
            self.page = (self.page + pages) % len(self.slides)

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.hint, self._stage, self.page = None, None, 0, 0

    def close(self) -> None:
        self.forget()
        self._study.cancel()

    def tick(self, seconds: float) -> bool:
        """True when there is something new to show."""
        if self._job is None:
            return False
        was_slow = self.slow
        self._waited += seconds
        if not self._job.done:
            return self.slow != was_slow
        self.hint, self._job = self._job.result, None
        if self.hint:
            self._game.audio.play("hint")
        else:
            self._game.toasts.add(_("The hint could not be worked out. Please ask again."))
        return True
