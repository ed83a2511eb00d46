"""Playing one level: the attempt, its saving, and what is offered when it ends."""

from collections.abc import Callable
from contextlib import suppress

from resonance_cave.gravity.model import Cell, Move, State, Status
from resonance_cave.gravity.notation import NotationError, parse_moves
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.play.coach import Coach
from resonance_cave.scenes.gravity.play.dialogs import Dialogs
from resonance_cave.scenes.gravity.play.hud import Command, goal_of
from resonance_cave.scenes.gravity.play.retry import RetryStrip
from resonance_cave.scenes.gravity.play.review import ReviewScreen
from resonance_cave.scenes.gravity.play.steering import Steering
from resonance_cave.scenes.gravity.play.voice import Reminders
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.keeper import Keeper, ProgressKeeper
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.session.trail import Trail
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Device, Pointer, Press, Touch
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.widgets import Widget
from resonance_cave.storage import Attempt
from resonance_cave.words import _
from resonance_cave.words.gravity import telling

_LONGEST_HINT_ABOVE_THE_BOARD = 240


class Play(CaveScreen):
    def __init__(
        self,
        game: Game,
        entry: Entry,
        keeper: Keeper | None = None,
        extras: Callable[["Play"], list[Choice]] = lambda _play: [],
    ) -> None:
        """Without a keeper, it counts toward progress. `extras` adds to its dialogs."""
        super().__init__(game, entry, Run(entry.level))
        self.steering, self.coach = Steering(self), Coach(game, entry)
        self.strip = RetryStrip(self, self._stand_down)
        self.cursor.go = self._walk_to_cursor
        self._extras = extras
        self._keeper = keeper or ProgressKeeper(game)
        self._new_best = False
        self._previewing = False
        self._outcome_due = False
        if attempt := self._keeper.attempt(entry):
            self._take_up(attempt)

    # Progress.

    def _take_up(self, attempt: Attempt) -> None:
        self.coach.reopen(attempt.hints)
        with suppress(NotationError):
            self.run = Run(self.entry.level, parse_moves(attempt.moves), attempt.earlier)
        if not self.run.playing:
            self.run.restart()

    def _keep(self) -> None:
        if self.run.state.status is Status.WON:
            self._new_best = self._keeper.keep_win(self.entry, self.run.moves)
        else:
            self._keeper.keep_attempt(self.entry, self.run, self.coach.opened)

    # What the player can ask for.

    def show_outcome(self) -> None:
        self._outcome_due = False
        if self.run.state.status is Status.LOST:
            self.game.push(self._dialogs().lost(self._replay_to_the_accident))
        else:
            moves = self.run.state.moves
            self.game.push(self._dialogs().won(moves, self._new_best, self._keeper.after_win))

    def _show_notes(self) -> None:
        self.game.push(self._dialogs().notes(self.tutorial(), self.coach.opened))

    def _dialogs(self) -> Dialogs:
        return Dialogs(self, self.restart, self.review, self._extras(self))

    def make(self, move: Move) -> None:
        before = self.run.state
        super().make(move)
        if self.run.state is before:
            return
        self.game.toasts.dismiss_remark()
        self.coach.follow(move, self.run.state)
        self._keep()
        if not self.run.playing:
            self._outcome_due = True
            self._stand_down()
        elif self.run.state.chamber != before.chamber:
            self.steering.stand_down()

    def restart(self) -> None:
        self._stand_down()
        self.game.toasts.dismiss_remark()
        self.run.restart()
        self.show_afresh()

    def show_afresh(self) -> None:
        """The position has changed, and not by a move."""
        self._outcome_due = False
        self._stand_down()
        self.coach.forget_position()
        self.board.jump_to(self.run.state)
        self.cursor.come_home()
        self.game.speech.tell(lambda: self.voice.moves_made() or _("Back at the start."))
        self._keep()
        self.refresh()

    def review(self) -> None:
        self.coach.forget_position()
        self.game.push(
            ReviewScreen(self.game, self.entry, self.run.moves, self._restart_after_review)
        )

    def _restart_after_review(self, harmless: str, replay: bool) -> None:
        """Retrace then leads up to the move that was to blame, and stops."""
        self.run.restart()
        self.run.trail = Trail(self.run.level, harmless)
        self.show_afresh()
        if replay:
            self.strip.replay(parse_moves(harmless))

    def _replay_to_the_accident(self) -> None:
        harmless = parse_moves(self.run.moves[:-1])
        self.restart()
        self.strip.replay(harmless)

    def hint(self) -> None:
        self._previewing = False  # Its words would hide the hint's.
        self.coach.ask(self.run.state)
        self.game.speech.tell(self._spoken_hint)
        self._keep()
        if self.coach.message and len(self.coach.message.words) > _LONGEST_HINT_ABOVE_THE_BOARD:
            self._show_notes()

    def _spoken_hint(self) -> str:
        """One that names a cell sends the cursor there."""
        words = self.coach.spoken(self.sight())
        if cell := self.coach.named_cell:
            self.cursor.point_at(cell)
            jump = _("{key} looks there, and {confirm} walks there.")
            words += " " + jump.format(key=self.cursor.key, **self.game.control_names())
        return words

    def _walk_to_cursor(self, cell: Cell) -> bool:
        if is_in_play := self.run.playing and self.shown_state() is self.run.state:
            self.steering.walk_up_to(cell)
        return is_in_play

    def _stand_down(self) -> None:
        self.steering.stand_down()
        self.strip.look_at(None)

    # Input goes to the cursor, the strip, the looking, the commands, and then to the steering.

    def press(self, press: Press) -> None:
        action = press.action
        if self.cursor.press(press) or self.strip.press(press) or self.looking.press(press):
            return
        if action is Action.UNDO:
            self._dialogs().say_no_undo()
        elif action is Action.RESTART:
            self.restart()
        elif action is Action.REVIEW and self.run.state.status is not Status.WON:
            self.review()
        elif not self.run.playing:
            # Stray direction keys must not cut the ending short.
            if action in (Action.CONFIRM, Action.BACK, Action.MENU) or not self._outcome_due:
                self.show_outcome()
        elif action is Action.BACK and self.steering.armed:
            self.steering.armed = False
            self.game.speech.say(_("Not digging."))
        elif action is Action.BACK and self.coach.message:
            self.coach.put_away()
            self.game.speech.say(_("Hint closed."))
        elif action in (Action.BACK, Action.MENU):
            self._stand_down()
            self.game.push(self._dialogs().paused(self._show_notes))
        elif action is Action.HINT:
            self.hint()
        elif action is Action.PREVIEW:
            self._previewing = not (self._previewing and self.game.settings.preview_toggles)
            self.game.speech.tell(
                lambda: telling.preview(self.sight()) if self._previewing else _("Preview off.")
            )
        else:
            self.steering.press(press)
            if action is Action.CONFIRM:
                words = _("First choose where to walk: {find_next} finds things.")
                self.game.speech.say(words.format(**self.game.control_names()))

    def release(self, action: Action) -> None:
        if action is Action.PREVIEW and not self.game.settings.preview_toggles:
            self._previewing = False

    def point(self, pointer: Pointer) -> bool:
        self.strip.point(pointer)
        on_a_button, was_playing = super().point(pointer), self.run.playing
        self.steering.point(None if on_a_button else pointer)
        if not (on_a_button or was_playing) and pointer.touch is Touch.DOWN:
            self.show_outcome()
        return on_a_button

    def scroll(self, notches: int) -> None:
        self.strip.scroll(notches)

    def tick(self, seconds: float) -> None:
        was_busy = self.board.busy
        super().tick(seconds)
        self.steering.tick()
        self.strip.tick(seconds)
        if self.coach.poll():
            self.game.speech.tell(self.coach.spoken_news)
            self.refresh()
        elif was_busy and not self.board.busy:
            self._mark()
        if self._outcome_due and not self.board.busy and self.game.scene is self:
            self.show_outcome()

    def leave(self) -> None:
        self.coach.forget_position()

    # What is said.

    def introduction(self) -> list[str]:
        words = _(
            "{find_next} finds things, {key} looks around, and {preview} previews your moves."
        )
        keys = words.format(key=self.cursor.key, **self.game.control_names())
        reminders, is_brief = self.game.shared(Reminders), self.game.speech.is_brief
        reminds = not is_brief and reminders.take()
        runes = "" if is_brief or reminders.has_explained_runes else self.voice.runes()
        reminders.has_explained_runes |= bool(runes)
        lesson = [goal_of(self.entry), self.tutorial(), runes, self.voice.moves_made()]
        return [*lesson, self.voice.layout(), keys if reminds else ""]

    def spoken_cursor(self) -> str:
        """The player has closed the dialog of the outcome, and is left with a finished cave."""
        if self.run.playing or self._outcome_due:
            return ""
        words = _("This attempt is over. {confirm} brings back the choices.")
        if self.run.state.status is Status.WON:
            words = _("You have won. {confirm} brings back the choices.")
        return words.format(**self.game.control_names())

    def spoken_focus(self) -> str:
        return self.strip.spoken()

    def spoken_text(self) -> list[str]:
        _plate, _crystals, *counters = self.hud.counters(self.entry, self.shown_state())
        notes = goal_of(self.entry), self.tutorial(), self.coach.spoken(self.sight())
        cave = self.voice.whole_cave(self.cursor.chamber)
        return [*cave, *notes, *(counter.spoken() for counter in counters)]

    def spoken_keys(self) -> list[str]:
        if not self.run.playing:
            return [self.spoken_cursor(), *self.looking_keys()]
        keys = {action.value: self.game.key_label(action) for action in Action}
        moving = _(
            "The arrows walk and push. {dig} then an arrow digs without moving, as does Shift with "
            "an arrow. {preview} tells what each move would do."
        )
        stuck = _(
            "{hint} gives a hint, {review} finds the move that spoilt it, {restart} restarts, "
            "{retrace} retraces your last attempt, and {menu} opens the menu."
        )
        walking = _("{confirm} walks to what you found.").format_map(keys)
        finding, *looking = self.looking_keys()
        strip = self.strip.spoken_keys()
        if self.strip.is_open:
            return [strip]
        sentences = moving.format_map(keys), finding, walking, *looking, stuck.format_map(keys)
        mode = _("Looking: the arrows read cells.") if self.cursor.is_free else ""
        return [mode, strip, *sentences, self.voice.runes()]

    # What is shown.

    def shown_state(self) -> State:
        return self.strip.shown_state

    def resize(self) -> None:
        super().resize()
        self.strip.look_at(None)

    def refresh(self) -> None:
        super().refresh()
        self.board.raise_pick(self.steering.armed)
        self._mark()

    def _mark(self) -> None:
        self.board.set_markers([*self.markers(), *self.cursor.markers()])

    def build(self) -> list[Widget]:
        right = [
            Command(Action.PREVIEW, _("Preview"), "eye", self._previewing),
            Command(Action.REVIEW, _("Stuck?"), "question"),
            Command(Action.HINT, _("Hint"), "hint"),
        ]
        return [
            *self._above_the_board(),
            *self.hud.steering(self.steering.armed),
            *self.hud.commands(self.left_commands(), right),
        ]

    def _above_the_board(self) -> list[Widget]:
        """So that a message never hides the retry strip, that then takes the title's place."""
        hud, message, state = self.hud, self.message(), self.strip.shown_state
        if not self.strip.is_offered:
            return [*hud.heading(self.entry, state), *hud.strip(message)]
        if message is None:
            return [*hud.heading(self.entry, state), *self.strip.widgets(hud.message_box)]
        box = hud.title_box.inflate(0, hud.message_box.height - hud.title_box.height)
        return [*self.strip.widgets(box), *hud.counters(self.entry, state), *hud.strip(message)]

    def left_commands(self) -> list[Command]:
        commands = [
            Command(Action.MENU, _("Menu"), "menu"),
            Command(Action.RESTART, _("Restart"), "restart"),
        ]
        if self.run.next_retraced:
            commands.append(Command(Action.RETRACE, _("Retrace"), "retrace"))
        return commands

    def markers(self) -> list[Marker]:
        state, size = self.run.state, self.board.cell
        if state.status is Status.LOST and not self.board.busy:
            return list(markers.accident(self.run.last_events, size))
        if not self.run.playing or self.strip.shown_state is not state:
            return []
        if self._previewing:
            return list(markers.preview(self.run.level, state, size))
        if self.steering.armed:
            return list(markers.diggable(state, size))
        # A partner is marked once it has arrived.
        partners = () if self.board.busy else markers.partners(state, size)
        return [*partners, *self.steering.markers(), *self.coach.markers(state, size)]

    def message(self) -> Message | None:
        if self.run.state.status is Status.LOST and not self._outcome_due:
            words = _("Crushed. {cause}").format(cause=telling.cause_of_loss(self.run.last_events))
            return Message(words, "exclaim", theme.BAD)
        if self._previewing:
            if self.markers():
                words = _(
                    "Faint rocks show where a push or dig would leave them. "
                    "A red ! is fatal, and a cross is in the way."
                )
            else:
                words = _("From here, no push or dig would move a rock.")
            return Message(words, "eye", said="")
        if self.steering.armed:
            words = _("Pick raised: choose a direction to dig, without moving.")
            return Message(words, "pick", theme.GOLD, said=_("Dig which way?"))
        # These stay, and would be said again whenever another had covered them.
        if hint := self.coach.message:
            return hint._replace(said="")
        return Message(self.tutorial(), said="") if self.run.level.tutorial else None

    def tutorial(self) -> str:
        words, device = self.entry.say(self.run.level.tutorial), self.game.device
        names: dict[str, str] = {
            "move": {
                Device.KEYBOARD: _("the arrow keys"),
                Device.MOUSE: _("the arrow keys or buttons"),
                Device.PAD: _("the D-pad or stick"),
            }[device],
            **{way: self.game.key_label(way) for way in (Action.DIG, Action.RESTART, Action.HINT)},
        }
        if device is Device.MOUSE:
            names[Action.DIG] = _("the pick button")
        # Not str.format: a designer's braces are just text.
        for placeholder, name in names.items():
            words = words.replace(f"{{{placeholder}}}", name)
        return words
