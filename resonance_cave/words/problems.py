"""Sentences for what the loader finds wrong with a map."""

from os import PathLike

from resonance_cave.gravity.problems import Problem
from resonance_cave.words import _


def describe(problem: Problem) -> str:
    """The problem as a whole sentence, without its file and cell."""
    return _sentences()[problem.code].format(*problem.details)


def describe_in_file(path: PathLike[str], problem: Problem) -> str:
    if problem.cell is None:
        return _("{file}: {problem}").format(file=path, problem=describe(problem))
    x, y = problem.cell
    return _("{file} [{x}, {y}]: {problem}").format(file=path, x=x, y=y, problem=describe(problem))


def _sentences() -> dict[str, str]:
    return {
        "cannot_open": _("The file cannot be opened: {0}."),
        "no_figure": _("The map has no figure. Paint one player tile."),
        "several_figures": _("The map has {0} figures. Keep only one."),
        "no_exit": _("The map has no exit. Paint one exit tile."),
        "several_exits": _("The map has {0} exits. Keep only one."),
        "lone_rune": _("Only this rock has the rune {0}. Give it a partner."),
        "crowded_rune": _("{1} rocks have the rune {0}. A rune joins exactly two."),
        "unknown_rune": _('The rune "{0}" is unknown. Use a letter from a to f.'),
        "crushed_at_start": _("A falling rock crushes the figure before the first move."),
        "floating_rock": _("This rock is floating. It falls before the first move."),
        "rock_painted_over": _("A rock is painted over here, so it does not count."),
        "crystal_painted_over": _("A crystal is painted over here, so it does not count."),
        "exit_painted_over": _("An exit is painted over here, so it does not count."),
        "player_painted_over": _("A figure is painted over here, so it does not count."),
        "unknown_class": _(
            'The class "{0}" means nothing to the game. '
            "It knows wall, earth, rock, crystal, exit and player."
        ),
    }
