"""Which move came too early? Shows the board just before the one that ruined the attempt."""

from collections.abc import Callable, Iterator
from functools import partial

from resonance_cave.gravity.events import Crushed, Pushed
from resonance_cave.gravity.model import Move
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.review import Finding
from resonance_cave.gravity.rules import step
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.play.cave_screen import CaveScreen
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell import theme
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.widgets import Button, Widget
from resonance_cave.tasks import gravity as tasks
from resonance_cave.words import _
from resonance_cave.words.gravity import telling
from resonance_cave.words.gravity.advice import review_sentence


class ReviewScreen(CaveScreen):
    def __init__(
        self, game: Game, entry: Entry, letters: str, restart: Callable[[str, bool], object]
    ) -> None:
        """`restart` is given the moves that did no harm, and whether to replay them."""
        self._moves = parse_moves(letters)
        super().__init__(game, entry, Run(entry.level, self._moves))
        self._restart = restart
        self._job = game.worker.submit(tasks.review_attempt, entry.level, self._moves)
        self._answered = False

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._answered or not self._job.done:
            return
        self._answered = True
        if self._job.result and self._job.result.ruined_by:
            self.run = Run(self.entry.level, self._moves[: self._job.result.ruined_by - 1])
            self.board.jump_to(self.run.state)
            self.cursor.come_home()
            if move := self._job.result.move:
                self.cursor.point_at(move.beyond(self.run.state.player))
            self.focus = "replay" if self.run.moves else "again"
        self.refresh()

    def leave(self) -> None:
        self._job.cancel()

    def press(self, press: Press) -> None:
        if press.action is Action.RESTART:
            self._try_again()
        elif press.action is Action.RETRACE and self.control("replay"):
            self._try_again(replay=True)
        else:
            super().press(press)

    def refresh(self) -> None:
        super().refresh()
        marks = list(self.cursor.markers())
        if self._answered and self._job.result and (move := self._job.result.move):
            player, size = self.run.state.player, self.board.cell
            target = markers.outline(move.beyond(player), size, theme.BAD)
            marks += *self._from_afar(move), target, *markers.a_move(player, move, size, theme.BAD)
        self.board.set_markers(marks)

    def spoken_name(self) -> str:
        return _("Which move came too early?")

    def spoken_focus(self) -> str:
        return super().spoken_focus() if self._answered else ""

    def _spoken_blame(self, move: Move) -> str:
        """What the board's marks show."""
        before = self.sight()
        deed = telling.deeds(before, step(before.level, before.state, move)[1])
        words = _("The cave is as it was just before: {key} looks around it.")
        name = telling.move_made(before.state, move)
        return f"{name} {deed} {words.format(key=self.cursor.key)}"

    def _from_afar(self, move: Move) -> Iterator[Marker]:
        """In other chambers, the rocks that the move pushed, and one that lay on the start."""
        level, state, size = self.run.level, self.run.state, self.board.cell
        for event in step(level, state, move)[1]:
            if isinstance(event, Pushed) and level.chamber_at(event.end) != state.chamber:
                way = Move.RIGHT if event.end[0] > event.rock.x else Move.LEFT
                yield markers.outline(event.rock.cell, size, theme.BAD)
                yield from markers.a_move(event.rock.cell, way, size, theme.BAD)
            elif isinstance(event, Crushed) and level.chamber_at(event.cell) != state.chamber:
                yield markers.outline(event.cell, size, theme.BAD)

    def build(self) -> list[Widget]:
        choices = [
            ("back", _("Back"), "left", partial(self.back)),
            ("again", _("Try again"), "restart", partial(self._try_again)),
        ]
        if self._job.result and self._job.result.ruined_by and self.run.moves:
            replay = partial(self._try_again, replay=True)
            choices.append(("replay", _("Replay to just before"), "retrace", replay))
        focus, boxes = self.focus or "back", self.hud.button_row(len(choices), 230)
        buttons = (
            Button(box, label, act, symbol, name=name, primary=name == focus)
            for box, (name, label, symbol, act) in zip(boxes, choices, strict=True)
        )
        heading = self.hud.heading(self.entry, self.run.state)
        return [*heading, *self.hud.strip(self.message()), *buttons]

    def message(self) -> Message:
        if not self._answered:
            return Message(_("Going back over your moves…"), "clock", theme.GOLD)
        review = self._job.result
        if review is None:
            words = _("The search stopped before it had an answer. Go back, and ask again.")
            return Message(words, "question", theme.MUTED)
        symbol, colour = {
            Finding.WINNABLE: ("tick", theme.GOOD),
            Finding.UNKNOWN: ("question", theme.MUTED),
        }.get(review.finding, ("exclaim", theme.BAD))
        said = words = review_sentence(self.entry.level, review)
        if self.game.speech.is_on and review.move:
            said = f"{words} {self._spoken_blame(review.move)}"
        return Message(words, symbol, colour, said=said)

    def _try_again(self, replay: bool = False) -> None:
        self.game.pop()
        self._restart(self.run.moves, replay)
