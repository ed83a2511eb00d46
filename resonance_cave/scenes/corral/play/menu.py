"""The menu over a puzzle that is being played."""

from collections.abc import Callable
from functools import partial

from resonance_cave.corral.model import Puzzle
from resonance_cave.scenes.corral import keys, printing
from resonance_cave.scenes.corral.guide import open_guide
from resonance_cave.scenes.corral.play.times import TimesBox
from resonance_cave.scenes.corral.screen import PuzzlePage
from resonance_cave.scenes.game import Place
from resonance_cave.shell.actions import Action, Press
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _


def menu(
    page: PuzzlePage, puzzle: Puzzle, new_puzzle: Callable[[], None], on_trial: bool, lesson: bool
) -> Dialog:
    """With `lesson`, it opens on the hint's lesson, for which a pad has no button to spare."""
    game = page.game

    def command(label: str, symbol: str, action: Action, name: str) -> Choice:
        key = keys.key_for(keys.PLAYING, action)
        return Choice(label, partial(page.press, Press(action)), symbol, key, name=name)

    restart = _("Discard the trial") if on_trial else _("Restart")
    checking = _("Stop checking") if game.settings.live_check else _("Check while playing")
    learn = partial(page.press, Press(Action.LESSON))
    times = TimesBox(game, puzzle)
    choices = [
        *([Choice(_("Lesson for this hint"), learn, "book", name="lesson")] if lesson else []),
        Choice(_("Carry on"), name="carry-on", icon="play"),
        Choice(_("New Puzzle"), new_puzzle, "plus", name="new-puzzle"),
        command(restart, "restart", Action.RESTART, "restart"),
        command(checking, "tick", Action.CHECK, "check"),
        *printing.sharing_choices(page, puzzle),
        Choice(_("Timer and best times"), partial(game.push, times), "clock", name="times"),
        Choice(_("How to play"), partial(open_guide, game), "book", name="guide"),
        Choice(_("Settings"), partial(game.open, Place.SETTINGS), "settings", name="settings"),
        Choice(_("Leave this puzzle"), game.pop, "left", name="leave"),
    ]
    return Dialog(game, _("Paused"), "", choices)
