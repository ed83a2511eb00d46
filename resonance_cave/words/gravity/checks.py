"""Sentences for what the solver and the checker find."""

from resonance_cave.gravity.checks import Inspection, Mechanic
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.solver import Progress, Result, Verdict
from resonance_cave.words import _, ngettext
from resonance_cave.words.tiled import problems


def describe(problem: Problem) -> str:
    """Any problem, the loader's or the checker's, as a sentence without its file and cell."""
    sentence = _findings().get(problem.code)
    return sentence.format(*problem.details) if sentence else problems.describe(problem)


def severity_name(severity: Severity) -> str:
    names = {Severity.ERROR: _("error"), Severity.WARNING: _("warning"), Severity.NOTE: _("note")}
    return names[severity]


def verdict_sentence(result: Result) -> str:
    if result.length is None:
        if result.impossible:
            return _("Impossible: there is no way to win.")
        return _("Unknown: the search ended with no win and no proof that there is none.")
    if result.verdict is Verdict.OPTIMAL:
        sentence = ngettext(
            "Solvable in {0} move, and no fewer.",
            "Solvable in {0} moves, and no fewer.",
            result.length,
        )
    else:
        sentence = ngettext(
            "Solvable in {0} move; there may be a shorter way.",
            "Solvable in {0} moves; there may be a shorter way.",
            result.length,
        )
    return sentence.format(result.length)


def progress_sentence(progress: Progress) -> str:
    if progress.best is None:
        return _("no win yet, none under {0} moves").format(progress.at_least)
    return _("best {0} moves, none under {1}").format(progress.best, progress.at_least)


def mechanic_name(mechanic: Mechanic) -> str:
    """A label short enough for a list in a panel."""
    return {
        Mechanic.PUSH: _("a push"),
        Mechanic.DIG: _("digging in place"),
        Mechanic.RESONANCE_PUSH: _("a resonance push"),
        Mechanic.EVERY_PAIR: _("every pair"),
        Mechanic.BOTH_GRIPS: _("pushing both partners of a pair"),
        Mechanic.BOTH_DIRECTIONS: _("resonance pushes both ways"),
    }[mechanic]


def insight_sentences(inspection: Inspection) -> list[str]:
    """What an inspection shows besides its verdict and its problems."""
    sentences = []
    if inspection.needs:
        names = _(", ").join(map(mechanic_name, inspection.needs))
        sentences.append(_("It cannot be won without: {0}.").format(names))
    elif inspection.result.solved and inspection.complete:
        sentences.append(_("It needs neither a push nor digging in place."))
    if inspection.coupling_matters:
        sentences.append(_("The coupling matters: uncoupled, it is another puzzle."))
    if inspection.result.solved and not inspection.complete:
        sentences.append(_("The search ended early, so there may be more to say."))
    return sentences


def _findings() -> dict[str, str]:
    return {
        "impossible": _("The level cannot be won: no attempt gets every crystal and the exit."),
        "exit_out_of_reach": _("The level cannot be won: the exit cannot be reached."),
        "crystal_out_of_reach": _(
            "The level cannot be won: no attempt gets both this crystal and the exit."
        ),
        "undecided": _("The search could not tell whether the level can be won."),
        "wrong_par": _("The par is {0}, but the optimum is {1}."),
        "par_beaten": _("The par is {0}, but the level can be won in {1}."),
        "par_too_low": _("The par is {0}, but the optimum is at least {1}."),
        "par_unproved": _("The search could not tell whether the par of {0} is the optimum."),
        "idle_coupling": _("The coupling does not matter: plain rocks give the same optimum."),
        "idle_rock": _("This rock could be taken away: the optimum stays the same."),
        "idle_pair": _("This pair could be taken away: the optimum stays the same."),
        "idle_partner": _(
            "This rock could be taken away, leaving its partner plain: the optimum stays the same."
        ),
    }
