"""What a designer cannot see in a level: whether it can be won, how, and what does nothing."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from resonance_cave.gravity.elements import Element, chords, made_plain, rune_groups
from resonance_cave.gravity.links import ending_with, link_matters
from resonance_cave.gravity.model import Cell, Level, Move, Rock, Status
from resonance_cave.gravity.notation import NotationError, parse_moves
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.gravity.rules import start
from resonance_cave.gravity.solver import (
    Budget,
    Limit,
    Moves,
    Restrictions,
    Result,
    Verdict,
    Watch,
    solve,
)
from resonance_cave.gravity.story import Beat, grips, tell
from resonance_cave.gravity.worth import Appraisal, Worth, appraise, is_needed

_PROBE_WORK = 400_000
_MOST_CRYSTALS_BLAMED = 20
_ONLY_WALKING = Restrictions(no_push=True, no_dig=True)


class Mechanic(StrEnum):
    PUSH = "push"
    DIG = "dig"
    RESONANCE_PUSH = "resonance_push"
    EVERY_PAIR = "every_pair"
    BOTH_GRIPS = "both_grips"
    BOTH_DIRECTIONS = "both_directions"
    PUSH_OR_DIG = "push_or_dig"  # when neither is needed by itself
    MIRROR = "mirror"
    CHORD = "chord"
    PUMICE = "pumice"


@dataclass(frozen=True, slots=True)
class Inspection:
    """`needs` and `idle_rocks` hold only what was proved; `complete` says that nothing is open.

    `coupling_matters` is None with no pair, or when it is not known, and so is
    `link_matters` with one chamber. `limit` is what left a question open.
    """

    result: Result
    problems: tuple[Problem, ...] = ()
    needs: tuple[Mechanic, ...] = ()
    coupling_matters: bool | None = None
    idle_rocks: tuple[Cell, ...] = ()
    complete: bool = True
    elements: tuple[Appraisal, ...] = ()
    limit: Limit | None = None
    link_matters: bool | None = None


def kept_win(level: Level) -> Moves | None:
    """The designer's own win, as far as its moves count, if it still wins."""
    try:
        story = tell(level, start(level), parse_moves(level.win))
    except NotationError:
        return None
    if not story or story[-1].after.status is not Status.WON:
        return None
    return tuple(beat.move for beat in story if beat.after is not beat.before)


def par_from(level: Level, result: Result) -> int | None:
    """The optimum. Where that is open, the best win counts once the designer has won too."""
    return result.length if result.verdict is Verdict.OPTIMAL or kept_win(level) else None


def inspect(level: Level, watch: Watch | None = None) -> Inspection:
    """Search until all is known, memory runs out, or `watch` says stop."""
    unlimited = Budget(work=None)
    prober = Prober(_PROBE_WORK, watch)
    known = kept_win(level)
    result = solve(level, shortest=False, known=known, budget=unlimited, watch=watch)
    if result.impossible:
        causes = tuple(_causes(level, prober))
        return Inspection(result, causes, complete=prober.complete, limit=prober.limit)
    if result.moves is None:
        undecided = Problem(Severity.WARNING, "undecided")
        return Inspection(result, (undecided,), complete=False, limit=result.limit)

    # A large cave never yields its optimum, so the quick questions go first.
    needs = needed_mechanics(level, tell(level, start(level), result.moves), prober)
    shortest = solve(level, known=known, budget=unlimited, watch=watch)
    result = shortest if shortest.solved else _with_bounds_of(shortest, result)
    problems = list(_par_problems(level.par, result))
    if result.verdict is not Verdict.OPTIMAL:
        return Inspection(result, tuple(problems), needs, complete=False, limit=result.limit)

    prober.budget = Budget(max(_PROBE_WORK, 10 * result.work))
    coupling = coupling_matters(level, result.at_least, prober)
    if coupling is False:
        paired = next(rock for rock in level.rocks if rock.rune)
        problems.append(Problem(Severity.NOTE, "idle_coupling", paired.cell))
    link = link_matters(level, result.at_least, prober)
    if link is False:
        problems.append(Problem(Severity.NOTE, "idle_link", level.starts[1]))
    idle = list(idle_rocks(level, result.at_least, prober, needs))
    problems += (_idle_problem(level, rocks) for rocks in idle)
    cells = tuple(sorted(rock.cell for rocks in idle for rock in rocks))
    appraisals = tuple(appraise(level, result.at_least, prober))
    problems += (
        Problem(Severity.NOTE, f"needless_{element}", cell)
        for element, cell, worth in appraisals
        if worth is Worth.IDLE
    )
    return Inspection(
        result,
        tuple(problems),
        needs,
        coupling,
        cells,
        prober.complete,
        appraisals,
        prober.limit,
        link,
    )


def _with_bounds_of(unfinished: Result, win: Result) -> Result:
    if win.verdict is Verdict.OPTIMAL:
        return win
    return replace(win, at_least=max(win.at_least, unfinished.at_least), limit=unfinished.limit)


def _used_mechanics(story: list[Beat]) -> dict[Mechanic, list[list[Restrictions]]]:
    """What one win makes use of, since nothing else can be needed.

    A mechanic is needed if all the restrictions in one of its lists make the level impossible.
    """
    pushes = grips(story)
    gripped = {rock for rock, _ in pushes}
    pairs = rune_groups(story[0].before.rocks) if story else []
    ways = {way for rock, way in pushes if rock.rune}
    used = {}
    if pushes:
        used[Mechanic.PUSH] = [[Restrictions(no_push=True)]]
    if any(beat.move.digs for beat in story):
        used[Mechanic.DIG] = [[Restrictions(no_dig=True)]]
    if ways:
        used[Mechanic.RESONANCE_PUSH] = [[Restrictions(no_resonance_push=True)]]
    if len(pairs) > 1 and all(gripped.intersection(pair) for pair in pairs):
        used[Mechanic.EVERY_PAIR] = [[Restrictions(unpushed=pair[0].rune) for pair in pairs]]
    if held := [pair for pair in pairs if len(gripped.intersection(pair)) > 1]:
        used[Mechanic.BOTH_GRIPS] = [[_gripping_only(rock, pair) for rock in pair] for pair in held]
    if len(ways) > 1:
        used[Mechanic.BOTH_DIRECTIONS] = [
            [Restrictions(resonance_only=Move.LEFT), Restrictions(resonance_only=Move.RIGHT)]
        ]
    return used


def _gripping_only(rock: Rock, group: tuple[Rock, ...]) -> Restrictions:
    return Restrictions(ungripped=tuple(other.cell for other in group if other != rock))


def needed_mechanics(
    level: Level, story: list[Beat], prober: Prober, besides: Container[Mechanic] = ()
) -> tuple[Mechanic, ...]:
    """What the level cannot be won without. `story` tells any win from its start."""
    needed = tuple(
        mechanic
        for mechanic, proofs in _used_mechanics(story).items()
        if mechanic not in besides
        and any(
            all(prober.impossible(level, restrictions=rules) for rules in proof) for proof in proofs
        )
    )
    if {Mechanic.PUSH, Mechanic.DIG}.isdisjoint(needed) and Mechanic.PUSH not in besides:
        uses_either = grips(story) or any(beat.move.digs for beat in story)
        if uses_either and prober.impossible(level, restrictions=_ONLY_WALKING):
            needed += (Mechanic.PUSH_OR_DIG,)
    asked = (element for element in Element if Mechanic(element) not in besides)
    return needed + tuple(
        Mechanic(element) for element in asked if is_needed(element, level, prober)
    )


def coupling_matters(level: Level, optimum: int, prober: Prober) -> bool | None:
    """Whether the level is impossible, or has another optimum, with its pairs uncoupled."""
    if not rune_groups(level.rocks):
        return None
    same = prober.has_optimum(level, optimum, Restrictions(uncoupled=True))
    return None if same is None else not same


def idle_rocks(
    level: Level, optimum: int, prober: Prober, needs: tuple[Mechanic, ...] | None = None
) -> Iterator[tuple[Rock, ...]]:
    """Each rock, or whole pair or chord, without which the optimum is the same.

    Given the level's `needs`, those must be the same too.
    """

    def changes_nothing(gone: tuple[Rock, ...]) -> bool:
        without = without_rocks(level, gone)
        if not prober.has_optimum(without, optimum):
            return False
        if needs is None:
            return True
        win = prober.any_win(without).moves
        found = needed_mechanics(without, tell(without, start(without), win or ()), prober)
        # Needs that were not all proved cannot be compared.
        return prober.complete and found == needs

    for group in [(rock,) for rock in level.rocks if not rock.rune] + rune_groups(level.rocks):
        if changes_nothing(group):
            yield group
        elif len(group) > 1:
            yield from ((rock,) for rock in group if changes_nothing((rock,)))


def without_rocks(level: Level, gone: tuple[Rock, ...]) -> Level:
    """A rock that loses its last partner becomes a plain one."""
    level = replace(level, rocks=tuple(rock for rock in level.rocks if rock not in gone))
    for group in rune_groups(level.rocks):
        if len(group) == 1:
            level = made_plain(level, group[0])
    return level


def _idle_problem(level: Level, idle: tuple[Rock, ...]) -> Problem:
    in_chord = any(idle[0] in chord for chord in chords(level))
    if len(idle) > 1:
        code = "idle_chord" if in_chord else "idle_pair"
    else:
        code = "idle_third" if in_chord else "idle_partner" if idle[0].rune else "idle_rock"
    return Problem(Severity.NOTE, code, idle[0].cell)


def _par_problems(par: int | None, result: Result) -> Iterator[Problem]:
    length = len(result.moves or ())
    if par is None:
        return
    if result.verdict is Verdict.OPTIMAL:
        if par != length:
            yield Problem(Severity.WARNING, "wrong_par", None, (par, length))
    elif length < par:
        yield Problem(Severity.WARNING, "par_beaten", None, (par, length))
    elif par < result.at_least:
        yield Problem(Severity.WARNING, "par_too_low", None, (par, result.at_least))
    else:
        yield Problem(Severity.NOTE, "par_unproved", None, (par,))


def _causes(level: Level, prober: Prober) -> list[Problem]:
    """Why a level is impossible, as nearly as one cell can say."""
    # Only the last chamber is never the harder for losing a crystal, so the others keep theirs.
    beginnings = (ending_with(level, chamber) for chamber in range(len(level.linked) - 1))
    level = next(filter(prober.impossible, beginnings), level)
    kept = level.crystals - level.chambers[-1].cells
    if prober.impossible(replace(level, crystals=kept)):
        return [Problem(Severity.ERROR, "exit_out_of_reach", level.exit)]
    causes = []
    for crystal in sorted(level.crystals - kept):
        if prober.impossible(replace(level, crystals=kept | {crystal})):
            causes.append(Problem(Severity.ERROR, "crystal_out_of_reach", crystal))
            if len(causes) == _MOST_CRYSTALS_BLAMED:
                break
    return causes or [Problem(Severity.ERROR, "impossible")]
