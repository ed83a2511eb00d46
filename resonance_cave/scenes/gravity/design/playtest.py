"""`play LEVEL`: a designer's view of one map, reloaded whenever it is saved."""

from functools import partial
from pathlib import Path

from pygame import Rect
from pygame.event import Event

from resonance_cave import resources
from resonance_cave.gravity.claims import ClaimVerdict, Judgement
from resonance_cave.gravity.model import Move, Status
from resonance_cave.gravity.notation import format_moves
from resonance_cave.gravity.problems import Problem
from resonance_cave.gravity.solver import Moves
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.design.claim_signs import UNJUDGED, claim_sign
from resonance_cave.scenes.gravity.design.examination import Examination
from resonance_cave.scenes.gravity.design.panel import Offer, Panel, RemarkRow, panel_width
from resonance_cave.scenes.gravity.design.remarks import SEVERITY_SIGNS, Remark, remarks
from resonance_cave.scenes.gravity.design.watched_map import WatchedMap
from resonance_cave.scenes.gravity.play.coach import Coach
from resonance_cave.scenes.gravity.play.hud import Command
from resonance_cave.scenes.gravity.play.playback import Playback
from resonance_cave.scenes.gravity.play.screen import Play
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.keeper import ForgetfulKeeper
from resonance_cave.scenes.gravity.session.run import Run
from resonance_cave.scenes.gravity.view import markers
from resonance_cave.scenes.gravity.view.art import signs
from resonance_cave.scenes.gravity.view.stage import Marker
from resonance_cave.scenes.gravity.view.strip import Message
from resonance_cave.shell import theme
from resonance_cave.shell.actions import FINDING, Action, Press
from resonance_cave.shell.dialog import Choice
from resonance_cave.shell.widgets import Widget
from resonance_cave.storage import playtests
from resonance_cave.tiled import MapError
from resonance_cave.words import _
from resonance_cave.words.gravity.checks import describe

_SECONDS_BETWEEN_LOOKS = 0.2
_NEED_A_LEVEL = (Action.HINT, Action.REVIEW, Action.PREVIEW, Action.DIG)
_CLAIM_COLOURS = {ClaimVerdict.PROVED: theme.GOOD, ClaimVerdict.BROKEN: theme.BAD}


def _entry_of(watched: WatchedMap) -> Entry:
    return Entry(watched.level, "playtest", watched.level.title or watched.path.stem)


def _claim_marker(judged: Judgement, size: int) -> Marker:
    kind, cell = judged.claim
    return Marker(claim_sign(size, kind, _CLAIM_COLOURS.get(judged.verdict, UNJUDGED)), cell)


class Playtest(Play):
    """Undo works here, and nothing counts toward progress. A win is kept with the map."""

    def __init__(self, game: Game, path: Path) -> None:
        self.map, self._panel = WatchedMap(path), Panel(game)
        super().__init__(
            game, _entry_of(self.map), ForgetfulKeeper(), lambda _play: self._choices()
        )
        self._until_next_look = 0.0
        self._examination = Examination(game.background_worker, None)
        self._others_shown = 0
        self._findings_said: list[str] = []
        self._inspect()

    def make(self, move: Move) -> None:
        if not self.map.is_faulty:
            was_playing = self.run.playing
            super().make(move)
            if was_playing and self.run.state.status is Status.WON:
                self._keep_win()

    def undo(self) -> None:
        if self.run.moves:
            self.run.undo()
            self.show_afresh()

    def press(self, press: Press) -> None:
        if press.action in (Action.UNDO, Action.ERASE):
            self.undo()
        elif press.action is Action.SOLUTION:
            self._play_solution()
        elif press.action is Action.OTHER_WIN:
            self._play_another()
        elif not (self.map.is_faulty and press.action in _NEED_A_LEVEL):
            super().press(press)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._examination.poll():
            if self.game.speech.is_on:
                self._say_findings()
            self.refresh()
        self.tick_unseen(seconds)

    def tick_unseen(self, seconds: float) -> None:
        self._until_next_look -= seconds
        if self._until_next_look <= 0:
            self._until_next_look = _SECONDS_BETWEEN_LOOKS
            if requested := playtests.take_request(self.game.store.where.data):
                self.game.window.come_forward(not self.game.visible)
            if requested and requested != self.map.path.absolute():
                self.map = WatchedMap(requested)
                self._show_map(earlier="")
            elif self.map.has_changed:
                self.map.read()
                self.run.restart()
                self._show_map(self.run.trail.letters)

    def scroll(self, notches: int) -> None:
        self._panel.scroll(notches)

    def intercept_key(self, event: Event) -> bool:
        if (action := self.game.keymap.bound_to(event.key, event.scancode)) in FINDING:
            self.scroll(FINDING[action])
        return super().intercept_key(event)

    def introduction(self) -> list[str]:
        return [] if self.map.is_faulty else super().introduction()

    def spoken_text(self) -> list[str]:
        lines = (remark.words for remark in self._remarks())
        return [_("Designer's panel"), *lines, *super().spoken_text()]

    def spoken_keys(self) -> list[str]:
        offers = (f"{self.game.key_label(offer.action)}: {offer.label}" for offer in self._offers())
        words = _("{undo} undoes a move, and {read} reads the designer's panel.")
        return [*super().spoken_keys(), words.format(**self.game.control_names()), *offers]

    def _say_findings(self) -> None:
        """The solver's verdict, errors and warnings: each once. The rest is read on request."""
        lines = self._remarks()
        urgent = [line for line in lines[1:] if line.colour in (theme.BAD, theme.GOLD)]
        news = [line.words for line in (*lines[:1], *urgent) if line.symbol != "clock"]
        self.game.speech.say(*(words for words in news if words not in self._findings_said))
        self._findings_said = news

    def viewport(self) -> Rect:
        view = self.hud.viewport
        return Rect(view.x, view.y, view.width - panel_width(self.ui) - self.ui.px(18), view.height)

    def build(self) -> list[Widget]:
        view, px = self.viewport(), self.ui.px
        box = Rect(view.right + px(4), view.y + px(2), panel_width(self.ui), view.height - px(4))
        lines = self._remarks()
        side = self._panel.widgets(box, lines, self._offers())
        return [*super().build(), *side]

    def left_commands(self) -> list[Command]:
        return [*super().left_commands()[:2], Command(Action.UNDO, _("Undo"), "undo")]

    def _choices(self) -> list[Choice]:
        undo = Choice(_("Undo"), self.undo, "undo", Action.UNDO, name="undo")
        wins = [
            Choice(label, partial(self.press, Press(action)), "play", action, name=action)
            for action, label, enabled, _urgent in self._offers()
            if enabled
        ]
        return [undo] * bool(self.run.moves) + wins

    def _offers(self) -> list[Offer]:
        found = self._examination
        offers = [Offer(Action.SOLUTION, _("Solution"), bool(found.solution or found.error))]
        if found.shortcuts:
            offers.append(Offer(Action.OTHER_WIN, _("Shortcut"), True, urgent=True))
        elif not self.map.level.claims:
            offers.append(Offer(Action.OTHER_WIN, _("Another way"), len(found.ways) > 1))
        return offers

    def markers(self) -> list[Marker]:
        shown = [] if self.map.is_faulty else super().markers()
        size, report = self.board.cell, self._examination.report
        claims = report.claims if report else map(Judgement, self.map.level.claims)
        shown += (_claim_marker(judged, size) for judged in claims)
        # Problems are about the map as painted, so they make way once it is being played.
        for problem in () if self.run.moves else self._all_problems():
            if problem.cell:
                symbol, colour = SEVERITY_SIGNS[problem.severity]
                corner = problem.cell[0] - 0.32, problem.cell[1] - 0.32
                if all(claim.cell != problem.cell for claim in self.map.level.claims):
                    shown.append(markers.outline(problem.cell, size, colour))
                shown.append(Marker(signs.badge(size * 9 // 20, symbol, colour), corner))
        for row in self.widgets:
            if isinstance(row, RemarkRow) and row.lit and (cell := row.remark.cell):
                shown += markers.spotlight(cell, size)
        return shown

    def message(self) -> Message | None:
        if self.map.is_faulty:
            words = _("{problem} Save the map again and it reloads.")
            return Message(
                words.format(problem=describe(self.map.problems[0])), "exclaim", theme.BAD
            )
        return super().message()

    def _remarks(self) -> list[Remark]:
        retry_key = self.game.keymap.label(Action.SOLUTION)
        return list(remarks(self._all_problems(), self._examination, retry_key))

    def _all_problems(self) -> tuple[Problem, ...]:
        return self.map.problems + self._examination.problems

    def _play_solution(self) -> None:
        if self._examination.error:
            self._inspect()
        elif moves := self._examination.solution:
            self._play(moves, _("The solver's run"))

    def _play_another(self) -> None:
        """The next shortcut or, with no claim, the next way. The first way is the solution."""
        shortcuts, ways = self._examination.shortcuts, self._examination.ways
        if shortcuts:
            judged = shortcuts[self._others_shown % len(shortcuts)]
            name = _("Shortcut past [{0}, {1}]").format(*judged.claim.cell)
            self._play(judged.win or (), name, judged)
        elif len(ways) > 1:
            index = (self._others_shown + 1) % len(ways)
            self._play(ways[index], _("Way {0} of {1}").format(index + 1, len(ways)))
        else:
            return
        self._others_shown += 1

    def _play(self, moves: Moves, name: str, *marked: Judgement) -> None:
        def claims(size: int) -> list[Marker]:
            return [_claim_marker(judged, size) for judged in marked]

        self.game.push(Playback(self.game, self.entry, format_moves(moves), name, claims))

    def _keep_win(self) -> None:
        # The game's own levels and the player's library are for playing.
        where, path = self.game.store.where, self.map.path.resolve()
        if any(
            path.is_relative_to(home.resolve())
            for home in (resources.LEVELS, where.packs, where.levels)
        ):
            return
        try:
            is_kept = self.map.keep_win(self.run.moves)
        except MapError as error:
            self.game.toasts.add(_("Your win was not kept. {0}").format(error))
            return
        if is_kept:
            self.game.toasts.add(_("Your win is kept with the map."))
            report = self._examination.report
            if not (report and report.is_settled):
                self._inspect()

    def _show_map(self, earlier: str) -> None:
        self.coach.forget_position()
        self.entry, self.run = _entry_of(self.map), Run(self.map.level, earlier=earlier)
        self.coach = Coach(self.game, self.entry)
        self._inspect()
        self.resize()
        self.game.pop_to(self)
        self.show_afresh()

    def _inspect(self) -> None:
        self._examination.cancel()
        self._findings_said = []
        level = None if self.map.is_faulty else self.map.level
        self._examination, self._others_shown = Examination(self.game.background_worker, level), 0
