"""The puzzle of the day: playing any day's, and what the calendar shows of them."""

from datetime import date, timedelta
from functools import partial

from resonance_cave.corral.model import Position
from resonance_cave.scenes import calendar
from resonance_cave.scenes.corral.play.screen import play
from resonance_cave.scenes.corral.session import days
from resonance_cave.scenes.corral.session.hand import PuzzleInHand
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.waiting import wait_for
from resonance_cave.tasks.corral import daily_kind, make_daily
from resonance_cave.words import _, dates
from resonance_cave.words.difficulty import difficulty_name


def open_calendar(game: Game) -> None:
    game.push(calendar.CalendarPage(game, _("Puzzle of the day"), DailyPuzzles(game)))


class DailyPuzzles:
    def __init__(self, game: Game) -> None:
        self._game, self._hand = game, game.shared(PuzzleInHand)

    def badges(self) -> dict[date, str]:
        first = calendar.FIRST_DAY
        so_far = (first + timedelta(n) for n in range((calendar.today() - first).days + 1))
        return {day: badge for day in so_far if (badge := days.badge(self._game.store, day))}

    def play(self, day: date) -> None:
        in_hand = self._hand.position
        if in_hand and days.day_of(self._game.store, in_hand.puzzle) == day:
            play(self._game, in_hand)
        else:
            self._hand.ask_to_give_up(partial(self._make, day))

    def result(self, day: date) -> str:
        if days.badge(self._game.store, day) == "star":
            line = _("Cave Puzzle, {day} ({width} × {height}, {difficulty}): solved with no hint")
        else:
            line = _("Cave Puzzle, {day} ({width} × {height}, {difficulty}): solved")
        width, height, difficulty = daily_kind(day)
        name = difficulty_name(difficulty)
        return line.format(day=dates.day_of(day), width=width, height=height, difficulty=name)

    def _make(self, day: date) -> None:
        job = self._game.worker.submit(make_daily, day)
        wait_for(self._game, _("Making a puzzle"), job, partial(self._begin, day), _("No puzzle"))

    def _begin(self, day: date, position: Position) -> None:
        days.deal_day(self._game.store, day, position.puzzle)
        play(self._game, position)
