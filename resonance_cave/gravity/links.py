"""What the link between its chambers does for a level."""

from collections import Counter
from dataclasses import replace

from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.probes import Prober
from resonance_cave.gravity.rules import start, step

_MOST_STATES = 300_000


def unlinked(level: Level) -> Level:
    """With runes of its own for each chamber, so that no rock has a partner across a wall.

    A rune has at most three rocks, so only one chamber can keep it. Elsewhere its rocks are plain.
    """
    if not level.linked:
        return level
    groups = {rock: (rock.rune, level.chamber_at(rock.cell)) for rock in level.rocks}
    sizes = Counter(groups.values())
    rocks = (rock if sizes[groups[rock]] > 1 else rock.without_rune() for rock in level.rocks)
    return replace(level, rocks=tuple(rocks))


def ending_with(level: Level, chamber: int) -> Level:
    """The level as if this chamber's exit won. The rocks of the later ones still move."""
    chambers = level.chambers[: chamber + 1]
    cells = frozenset().union(*(each.cells for each in chambers))
    return replace(
        level,
        crystals=level.crystals & cells,
        exit=chambers[-1].exit,
        linked=chambers if chamber else (),
    )


def link_matters(level: Level, optimum: int, prober: Prober) -> bool | None:
    """Whether it is impossible, or has another optimum, when unlinked. None with one chamber."""
    same = prober.has_optimum(unlinked(level), optimum) if level.linked else None
    return None if same is None else not same


def haste_ruins(level: Level, prober: Prober) -> bool:
    """Proved: the level has a win, but every quickest way out of its first chamber leaves none."""
    if not (level.linked and prober.any_win(level).solved):
        return False
    arrivals = _first_arrivals(level)
    return bool(arrivals) and all(prober.impossible(level, state) for state in arrivals)


def _first_arrivals(level: Level) -> list[State]:
    """Where the quickest ways out lead that the miner survives. Empty past the budget."""
    states, seen = [start(level)], {start(level)}
    while states and len(seen) < _MOST_STATES:
        afters = (
            replace(step(level, state, move)[0], moves=0) for state in states for move in Move
        )
        alive = dict.fromkeys(after for after in afters if after.status is Status.PLAYING)
        states = [state for state in alive if state not in seen]
        if arrivals := [state for state in states if state.chamber]:
            return arrivals
        seen.update(states)
    return []
