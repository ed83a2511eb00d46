"""Questions to put to the solver about a campaign level. None accepts `unknown` as an answer."""

from dataclasses import replace
from functools import cache

from resonance_cave import resources
from resonance_cave.gravity.events import Collected, Fell, Pushed
from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import parse_moves
from resonance_cave.gravity.rules import start, step
from resonance_cave.gravity.solver import Restrictions, Verdict, solve
from resonance_cave.tiled import load_level


@cache
def campaign(number):
    (path,) = (path for path in resources.campaign_files() if int(path.name[:2]) == number)
    return load_level(path)


def optimum(level, **restrictions):
    """The length of a shortest win, or None if there is no win."""
    result = solve(level, restrictions=Restrictions(**restrictions))
    assert result.verdict in (Verdict.OPTIMAL, Verdict.IMPOSSIBLE)
    return None if result.impossible else len(result.moves)


def impossible(level, state=None, *, forbid=None, **restrictions):
    result = solve(
        level, state, shortest=False, forbid=forbid, restrictions=Restrictions(**restrictions)
    )
    assert result.verdict is not Verdict.UNKNOWN
    return result.impossible


def play(level, moves):
    """The position after `moves`, each of which must be valid."""
    state = start(level)
    for move in parse_moves(moves):
        before, (state, _) = state, step(level, state, move)
        assert state is not before, f"move {before.moves + 1} of {moves} is invalid"
    return state


def last_move_ruins(level, moves):
    """The level could be won before the last move; after it the miner lives, but cannot win."""
    end = play(level, moves)
    return (
        end.status is Status.PLAYING
        and impossible(level, end)
        and not impossible(level, play(level, moves[:-1]))
    )


def walled(level, *cells):
    """The level with wall in `cells`."""
    return replace(level, walls=level.walls | set(cells), earth=level.earth - set(cells))


# The rest make a `forbid`: "impossible when X is forbidden" means that every win does X.


def landing_on(*cells, rune=None):
    """A rock ends a fall in one of `cells`. `rune` narrows it to a pair, or to plain rocks ("")."""
    return _arriving(Fell, cells, rune)


def pushing_onto(*cells, rune=None):
    """A rock is pushed, or moved by its partner, into one of `cells`."""
    return _arriving(Pushed, cells, rune)


def collecting(crystal, *, before_crystal):
    return lambda before, move, after, events: (
        Collected(crystal) in events and before_crystal in after.crystals
    )


def _arriving(kind, cells, rune):
    return lambda before, move, after, events: any(
        isinstance(event, kind) and event.end in cells and rune in (None, event.rock.rune)
        for event in events
    )
