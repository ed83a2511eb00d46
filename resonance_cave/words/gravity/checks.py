"""Sentences for what the solver and the checker find."""

from resonance_cave.gravity.checks import Inspection, Mechanic
from resonance_cave.gravity.elements import Element
from resonance_cave.gravity.measures import CAMPAIGN_POINTS, Measures
from resonance_cave.gravity.model import Cell
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.solver import Progress, Result, Verdict
from resonance_cave.gravity.worth import Appraisal, Worth
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity import claims
from resonance_cave.words.gravity.limits import with_limit
from resonance_cave.words.tiled import problems


def describe(problem: Problem) -> str:
    """Any problem, the loader's or the checker's, as a sentence without its file and cell."""
    sentence = (_findings() | claims.findings()).get(problem.code)
    return sentence.format(*problem.details) if sentence else problems.describe(problem)


def severity_name(severity: Severity) -> str:
    names = {Severity.ERROR: _("error"), Severity.WARNING: _("warning"), Severity.NOTE: _("note")}
    return names[severity]


def verdict_sentence(result: Result, interrupted: bool = False) -> str:
    return with_limit(_bounds(result), result.limit, interrupted)


def _bounds(result: Result) -> str:
    if result.impossible:
        return _("Impossible: there is no way to win.")
    if result.length is None:
        if result.at_least < 2:
            return _("Unknown: no win was found, and no proof that there is none.")
        sentence = _("Unknown: no win was found, but none takes under {0} moves.")
        return sentence.format(result.at_least)
    if result.verdict is Verdict.OPTIMAL:
        sentence = ngettext(
            "Solvable in {0} move, and no fewer.",
            "Solvable in {0} moves, and no fewer.",
            result.length,
        )
    else:
        sentence = _("Solvable: the shortest win takes between {1} and {0} moves.")
    return sentence.format(result.length, max(1, result.at_least))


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
        Mechanic.EVERY_PAIR: _("every pair or chord"),
        Mechanic.BOTH_GRIPS: _("pushing more than one rock of a rune"),
        Mechanic.BOTH_DIRECTIONS: _("resonance pushes both ways"),
        Mechanic.PUSH_OR_DIG: _("either a push or digging in place"),
        Mechanic.MIRROR: _("a mirror"),
        Mechanic.CHORD: _("a chord"),
        Mechanic.PUMICE: _("pumice"),
    }[mechanic]


def insight_sentences(inspection: Inspection) -> list[str]:
    """What an inspection shows besides its verdict and its problems."""
    sentences = []
    if inspection.needs:
        names = ", ".join(map(mechanic_name, inspection.needs))
        sentences.append(_("It cannot be won without: {0}.").format(names))
    elif inspection.result.solved and inspection.complete:
        sentences.append(_("It can be won with no push and no digging in place."))
    if inspection.coupling_matters:
        sentences.append(_("The coupling matters: uncoupled, it has another optimum, or no win."))
    if inspection.link_matters:
        sentences.append(_("The link matters: unlinked, it has another optimum, or no win."))
    sentences += filter(None, map(appraisal_sentence, inspection.elements))
    if inspection.result.solved and not inspection.complete:
        # The verdict has named its own limit already.
        limit = None if inspection.result.limit else inspection.limit
        sentences.append(with_limit(_("There may be more to say."), limit))
    return sentences


def appraisal_sentence(appraisal: Appraisal) -> str:
    """Empty for an idle element, which is a problem with its own sentence."""
    sentences = {
        Worth.NEEDED: (
            _("The mirror at [{0}, {1}] is needed: made ordinary, it leaves no win."),
            _("The chord needs its rock at [{0}, {1}]: made plain, it leaves no win."),
            _("The pumice at [{0}, {1}] is needed: made heavy, it leaves no win."),
        ),
        Worth.MATTERS: (
            _("The mirror at [{0}, {1}] is not needed, but it changes the optimum."),
            _("The chord does not need its rock at [{0}, {1}], but that changes the optimum."),
            _("The pumice at [{0}, {1}] is not needed, but it changes the optimum."),
        ),
    }
    element, cell, worth = appraisal
    if worth is Worth.CRUSHES:
        sentence = _("Made heavy, the pumice at [{0}, {1}] would crush the miner at the start.")
        return sentence.format(*cell)
    return (
        sentences[worth][list(Element).index(element)].format(*cell) if worth in sentences else ""
    )


def _findings() -> dict[str, str]:
    return {
        "impossible": _("The level cannot be won: no attempt gets every crystal and the exit."),
        "exit_out_of_reach": _("The level cannot be won: the exit cannot be reached."),
        "crystal_out_of_reach": _(
            "The level cannot be won: no attempt gets both this crystal and the exit."
        ),
        "undecided": _(
            "The search could not tell whether the level can be won. "
            "Win it in the playtest, and that counts."
        ),
        "wrong_par": _("The par is {0}, but the optimum is {1}."),
        "par_beaten": _("The par is {0}, but the level can be won in {1}."),
        "par_too_low": _("The par is {0}, but the optimum is at least {1}."),
        "par_unproved": _("The search could not tell whether the par of {0} is the optimum."),
        "idle_coupling": _("With plain rocks in place of all partners, the optimum is the same."),
        "idle_link": _("With no partners across the walls, the optimum is the same."),
        "idle_rock": _("This rock could be taken away: same optimum, same needs."),
        "idle_pair": _("This pair could be taken away: same optimum, same needs."),
        "idle_chord": _("This chord could be taken away: same optimum, same needs."),
        "idle_third": _("This rock could be taken away, leaving a pair: same optimum, same needs."),
        "needless_mirror": _("This mirror is not needed: an ordinary rock gives the same optimum."),
        "needless_chord": _(
            "The chord does not need this rock: a plain one gives the same optimum."
        ),
        "needless_pumice": _("This pumice is not needed: a heavy rock gives the same optimum."),
        "idle_partner": _(
            "This rock could be taken away, leaving its partner plain: same optimum, same needs."
        ),
    }


def measure_remarks(measures: Measures | None) -> list[tuple[str, Cell | None]]:
    """Each sentence, with the cell that it is about."""
    if measures is None:
        return []
    pace = _("In the shortest win, {share}% of moves move a rock, and the longest walk is {walk}.")
    if measures.complete:
        points = _(
            "Difficulty: {points}, near level {peer} of the campaign, whose hardest has {most}."
        )
    else:
        points = _("Difficulty: at least {points}, where the campaign's hardest has {most}.")
    scenery = _("This earth is only scenery: as tunnel, it gives the same optimum.")
    return [
        (
            pace.format(share=round(100 * measures.pace.share), walk=measures.pace.longest_walk),
            None,
        ),
        (
            points.format(
                points=measures.points, peer=measures.campaign_peer, most=max(CAMPAIGN_POINTS)
            ),
            None,
        ),
        *((scenery, cell) for cell in measures.scenery),
    ]
