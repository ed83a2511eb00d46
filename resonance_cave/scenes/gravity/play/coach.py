"""Hints, one stage at a time: the written ones, then the solver's for the position itself."""

from collections.abc import Iterator

from resonance_cave.gravity.advice import Advice
from resonance_cave.gravity.model import Cell, Move, State, Status
from resonance_cave.jobs import Job
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action
from resonance_cave.tasks import gravity as tasks
from resonance_cave.words import _
from resonance_cave.words.gravity.advice import advice_sentences, spoken_focus
from resonance_cave.words.gravity.sight import Sight

_WHETHER, _WHAT, _HOW = 1, 2, 3


class Coach:
    def __init__(self, game: Game, entry: Entry) -> None:
        self._game, self._level, self._say = game, entry.level, entry.say
        self.opened = 0
        self._hint_in_view = False
        # How much of the advice has been asked for. The advice outlasts that, to keep to its plan.
        self._stage = 0
        self._advice: Advice | None = None
        self._job: Job[Advice] | None = None

    def reopen(self, count: int) -> None:
        self.opened = min(count, len(self._level.hints))

    def ask(self, state: State) -> None:
        self._game.audio.play("hint")
        if self.opened and not self._hint_in_view:
            self._hint_in_view = True
        elif self.opened < len(self._level.hints):
            self.opened, self._hint_in_view = self.opened + 1, True
        elif not self._stage:
            self._stage = _WHETHER
            self._search(state)
        elif self._advice and not (self._job and self._stage == _WHETHER):
            self._stage = min(self._stage + 1, len(advice_sentences(self._advice)))

    def follow(self, move: Move, state: State) -> None:
        """After a move, a marked rock or earth stays marked until it has been dealt with."""
        if self._stage >= _WHAT and state.status is Status.PLAYING:
            if not (self._advice and self._advice.move is move):
                if self._stage == _HOW:
                    self._say_with_key(_("You have left the hint's way. {hint} finds it again."))
                self._stage = _WHAT
            self._search(state)
        else:
            self.forget_position()

    def put_away(self) -> None:
        """Asking again brings the last written hint back, before it opens another."""
        self._hint_in_view = False
        self.forget_position()

    def forget_position(self) -> None:
        self._stage = 0
        if self._job:
            self._job.cancel()
            self._job = None

    def poll(self) -> bool:
        """True when the worker's answer has changed what is shown."""
        if not (self._job and self._job.done):
            return False
        before, self._advice, self._job = self._advice, self._job.result, None
        if self._advice is None:
            self._stage = 0
            self._game.toasts.add(_("The search stopped before it had an answer."))
        elif self._stage >= _WHAT and before and before.cell != self._advice.cell:
            # Whatever is next, even that the level is lost, has not been asked for.
            self._stage = 0
            self._say_with_key(_("That hint is over. {hint} gives another."))
        return True

    def _say_with_key(self, words: str) -> None:
        self._game.speech.say(words.format(hint=self._game.key_label(Action.HINT)))

    @property
    def message(self) -> Message | None:
        if self._stage == _WHETHER and self._job:
            return Message(_("Looking at this position…"), "clock", theme.GOLD)
        if self._stage and self._advice:
            sentences = advice_sentences(self._advice)
            # Only the first stage says that it can be won, which a later move may make untrue.
            words = " ".join(sentences[: self._stage][self._stage > _WHETHER :])
            if self._stage < len(sentences):
                words += " " + _("Ask again for more.")
            lost = self._advice.winnable is False
            return Message(words, "hint", theme.BAD if lost else theme.GOLD)
        if self._hint_in_view:
            hints = self._level.hints
            return Message(
                self._say(hints[self.opened - 1]),
                "hint",
                theme.GOLD,
                f"{self.opened} / {len(hints)}",
            )
        return None

    @property
    def named_cell(self) -> Cell | None:
        return self._advice.cell if self._advice and self._stage == _WHAT else None

    def spoken(self, sight: Sight) -> str:
        """The message, naming the cell that it would mark, and without the earlier stages."""
        if self._advice and self.named_cell:
            return spoken_focus(sight, self._advice) + " " + _("Ask again for more.")
        if self._stage == _HOW or (self._stage == _WHETHER and not self._job):
            return self.spoken_news()
        if (message := self.message) and message.tag:
            words = _("Hint {number} of {count}: {hint}")
            return words.format(
                number=self.opened, count=len(self._level.hints), hint=message.words
            )
        return message.words if message else ""

    def spoken_news(self) -> str:
        """What the worker's answer adds: the verdict, or the next move."""
        if self._job or not self._advice:
            return ""
        if self._stage == _HOW:
            return _("Hint: {hint}").format(hint=advice_sentences(self._advice)[-1])
        if self._stage != _WHETHER or not self.message:
            return ""
        if self._advice.winnable is not False:
            return self.message.words
        words = _("{review} finds the move that spoilt it, and {restart} restarts.")
        keys = {way.value: self._game.key_label(way) for way in (Action.REVIEW, Action.RESTART)}
        return f"{self.message.words} {words.format_map(keys)}"

    def markers(self, state: State, size: int) -> Iterator[Marker]:
        if self._stage >= _WHAT and self._advice and self._advice.cell:
            yield markers.outline(self._advice.cell, size, theme.GOLD)
            if self._stage == _HOW and self._advice.move and not self._job:
                yield from markers.a_move(state.player, self._advice.move, size, theme.GOLD)

    def _search(self, state: State) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._game.worker.submit(tasks.advise, self._level, state, self._advice)
