"""The dialogs over a level: paused, lost and won."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from resonance_cave.gravity.codes import encode
from resonance_cave.gravity.model import Move
from resonance_cave.scenes.game import Place
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.play.crushed import CrushedCard
from resonance_cave.scenes.gravity.play.playback import watch_best
from resonance_cave.shell import clipboard, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity.telling import cause_of_loss, told

_Act = Callable[[], object]


class Dialogs:
    """`extras` are the choices that only this kind of level offers."""

    def __init__(
        self, screen: CaveScreen, restart: _Act, review: _Act, extras: Sequence[Choice]
    ) -> None:
        self._screen, self._game, self._entry = screen, screen.game, screen.entry
        self._restart, self._extras = restart, extras
        question = _("Which move came too early?")
        self._review = Choice(question, review, "question", Action.REVIEW, name="review")

    def notes(self, tutorial: str, hints_opened: int) -> Dialog:
        """The level's own words in full, however little of them fits above the board."""
        level, say = self._entry.level, self._entry.say
        hints = (
            f"{number}. {say(hint)}" for number, hint in enumerate(level.hints[:hints_opened], 1)
        )
        body = "\n\n".join(filter(None, (say(level.goal), tutorial, *hints)))
        return Dialog(
            self._game, self._entry.heading, body, [Choice(_("Close"), name="close")], width=700
        )

    def paused(self, show_notes: _Act) -> Dialog:
        choices = [
            Choice(_("Carry on"), name="carry-on", icon="play"),
            self._again(_("Restart")),
            self._review,
            Choice(_("Goal and hints so far"), show_notes, "hint", name="notes"),
            *self._watch(),
            *self._extras,
            Choice(_("Copy this level's code"), self._copy_code, "copy", name="copy-code"),
            Choice(_("How to play"), partial(self._game.open, Place.GUIDE), "book", name="guide"),
            Choice(
                _("Settings"), partial(self._game.open, Place.SETTINGS), "settings", name="settings"
            ),
            self._leave(),
        ]
        return Dialog(self._game, _("Paused"), "", choices)

    def lost(self, retrace: _Act) -> Dialog:
        choices = [self._again(_("Try again")), self._review, *self._extras, self._leave()]
        if len(self._screen.run.moves) > 1:
            label = _("Replay to just before")
            choices.insert(1, Choice(label, retrace, "retrace", Action.RETRACE, name="retrace"))
        run = self._screen.run
        cause = cause_of_loss(run.last_events)
        if self._game.speech.is_on and run.moves:
            deed = told(self._screen.sight(), Move(run.moves[-1]), run.last_events, brief=True)
            cause = f"{deed} {cause}"
        return CrushedCard(self._screen, cause, choices, self.say_no_undo)

    def say_no_undo(self) -> None:
        words = _(
            "There is no undo. Press {restart} to start again. You can then replay your moves, "
            "and stop where you like."
        )
        self._game.toasts.add(words.format(restart=self._game.key_label(Action.RESTART)))

    def won(self, moves: int, new_best: bool, move_on: Callable[[_Act], object]) -> Dialog:
        """Whatever is chosen is handed to `move_on`."""
        par, onward = self._entry.level.par, self._entry.onward
        out = ngettext("Out in {moves} move.", "Out in {moves} moves.", moves)
        lines = [out.format(moves=moves)]
        if new_best:
            lines.append(_("That is your best yet."))
        at_par = par is not None and moves <= par
        if at_par:
            matched = _("You matched par and earned a star.")
            lines.append(matched if moves == par else _("You beat par and earned a star."))
        elif par is not None:
            lines.append(_("Par is {par}.").format(par=par))
        lines += self._entry.news()
        is_done = at_par and self._extras and not onward and self._entry.best(self._game.store)
        choices = [
            *(
                [Choice(_("Next"), partial(onward, self._screen), "play", name="next")]
                if onward
                else ()
            ),
            # The day's cave at par has nothing more to give, but its result to share.
            *(self._extras if is_done else [self._again(_("Play again"))]),
            *self._watch(),
            *(() if is_done else self._extras),
            self._leave(),
        ]
        choices = [replace(choice, then=partial(move_on, choice.then)) for choice in choices]
        heading = _("Perfect") if at_par else _("Cave cleared")
        emblem = ("star", theme.GOLD) if at_par else ("tick", theme.GOOD)
        return Dialog(self._game, heading, "\n".join(lines), choices, emblem=emblem)

    def _again(self, label: str) -> Choice:
        return Choice(label, self._restart, "restart", Action.RESTART, name="restart")

    def _leave(self) -> Choice:
        if self._game.scenes[0] is self._screen:
            return Choice(_("Quit"), self._game.quit, "power", name="quit")
        return Choice(_("Leave this level"), self._game.pop, "map", name="leave")

    def _watch(self) -> list[Choice]:
        if self._entry.best(self._game.store) is None:
            return []
        watch = partial(watch_best, self._game, self._entry)
        return [Choice(_("Watch your best run"), watch, "eye", name="watch")]

    def _copy_code(self) -> None:
        if clipboard.copy(encode(self._entry.level)):
            self._game.toasts.add(_("Copied. A friend can paste the code under Custom levels."))
        else:
            self._game.toasts.add(_("The clipboard would not take the code."))
