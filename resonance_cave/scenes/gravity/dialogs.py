"""The dialogs over a level: paused, lost and won."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from resonance_cave.gravity.codes import encode
from resonance_cave.scenes.gravity.guide import open_guide
from resonance_cave.scenes.gravity.playback import watch_best
from resonance_cave.scenes.settings import SettingsPage
from resonance_cave.shell import clipboard, theme
from resonance_cave.shell.actions import Action
from resonance_cave.shell.dialog import Choice, Dialog
from resonance_cave.words import _, ngettext

if TYPE_CHECKING:
    from resonance_cave.scenes.gravity.play import Play


def _leave(play: Play) -> Choice:
    if play.app.scenes[0] is play:
        return Choice(_("Quit"), play.app.quit, "power")
    return Choice(_("Leave this level"), play.app.pop, "map")


def _review(play: Play) -> Choice:
    return Choice(_("Which move came too early?"), play.review, "question", Action.REVIEW)


def _watch(play: Play) -> list[Choice]:
    if play.entry.best(play.app.store) is None:
        return []
    return [Choice(_("Watch your best run"), partial(watch_best, play.app, play.entry), "eye")]


def _copy_code(play: Play) -> None:
    if clipboard.copy(encode(play.entry.level)):
        play.app.toasts.add(_("Copied. A friend can paste the code under Custom levels."))
    else:
        play.app.toasts.add(_("The clipboard would not take the code."))


def notes(play: Play) -> Dialog:
    """The level's own words in full, however little of them fits above the board."""
    level = play.entry.level
    hints = (f"{number}. {hint}" for number, hint in enumerate(level.hints[: play.coach.opened], 1))
    body = "\n\n".join(filter(None, (level.goal, play.tutorial(), *hints)))
    return Dialog(play.app, play.entry.title, body, [Choice(_("Close"))], width=700)


def paused(play: Play) -> Dialog:
    game = play.app
    choices = [
        Choice(_("Carry on"), icon="play"),
        Choice(_("Restart"), play.restart, "restart", Action.RESTART),
        _review(play),
        Choice(_("Goal and hints so far"), lambda: game.push(notes(play)), "hint"),
        *_watch(play),
        *play.extra_choices(),
        Choice(_("Copy this level's code"), partial(_copy_code, play), "copy"),
        Choice(_("How to play"), partial(open_guide, game), "book"),
        Choice(_("Settings"), lambda: game.push(SettingsPage(game)), "settings"),
        _leave(play),
    ]
    return Dialog(game, _("Paused"), "", choices)


def lost(play: Play) -> Dialog:
    choices = [
        Choice(_("Try again"), play.restart, "restart", Action.RESTART),
        _review(play),
        *play.extra_choices(),
        _leave(play),
    ]
    body = _("A rock came down on you.")
    return Dialog(play.app, _("Crushed"), body, choices, emblem=("exclaim", theme.BAD))


def won(play: Play) -> Dialog:
    moves, par, onward = play.run.state.moves, play.entry.level.par, play.entry.onward
    lines = [ngettext("Out in {moves} move.", "Out in {moves} moves.", moves).format(moves=moves)]
    if play.new_best:
        lines.append(_("That is your best yet."))
    at_par = par is not None and moves <= par
    if at_par:
        lines.append(_("You matched par and earned a star."))
    elif par is not None:
        lines.append(_("It can be done in {par}.").format(par=par))
    choices = [
        *([Choice(_("Next"), partial(onward, play), "play")] if onward else ()),
        Choice(_("Play again"), play.restart, "restart", Action.RESTART),
        *_watch(play),
        *play.extra_choices(),
        _leave(play),
    ]
    heading = _("Perfect") if at_par else _("Cave cleared")
    emblem = ("star", theme.GOLD) if at_par else ("tick", theme.GOOD)
    return Dialog(play.app, heading, "\n".join(lines), choices, emblem=emblem)
