"""Suppose one square, follow the direct techniques, and see whether a rule breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from resonance_cave.corral.board import State, each_bit
from resonance_cave.corral.minimal import minimal
from resonance_cave.corral.model import Pulse
from resonance_cave.corral.propagation import Logic, cut_off
from resonance_cave.corral.rules import Fault, faults
from resonance_cave.corral.steps import Step, Technique
from resonance_cave.corral.techniques import TECHNIQUES, Situation, direct_steps

# Chains are compared in three ever dearer ways: by rounds, by squares, then by sentences.
_COMPARED_BY_SQUARES = 16
_COMPARED_BY_SENTENCES = 4

_Trail = list[State]  # The state after the supposition, and after each round that follows.


def shortest_what_if(now: Situation, pulse: Pulse) -> Step | None:
    """The "What if" with the shortest chain that is found. No direct technique may apply."""
    trimmed = []
    for trail in islice(_quickest_failures(now.logic, now.state, pulse), _COMPARED_BY_SQUARES):
        pulse()
        needed = _needed(now.logic, trail[0], _squares_in_order(now.logic, trail))
        trimmed.append((trail[0] & ~now.state, needed))
    trimmed.sort(key=lambda pair: len(pair[1]))
    steps = (_tell(now, *pair, pulse) for pair in trimmed[:_COMPARED_BY_SENTENCES])
    return min(steps, key=_effort, default=None)


def settle(logic: Logic, state: State, pulse: Pulse, rounds: int | None = None) -> State:
    """All that "What if" adds to a settled state, without reasons, from chains of `rounds`."""
    board = logic.board
    harmless = 0
    while untried := board.both(board.unknown(state)) & ~harmless:
        found = False
        for supposed in each_bit(untried):
            if supposed & harmless or not board.both(board.unknown(state)) & supposed:
                continue
            pulse()
            trail = logic.rounds(state, supposed, use_necks=rounds is None)
            *_, end = state | supposed, *islice(trail, rounds)
            if board.is_broken(end):
                state = logic.settle(state, board.opposite(supposed))
                if board.is_broken(state):
                    return state
                found = True
            else:
                # What follows from a harmless supposition is harmless too, or nearly always so
                # when chains are cut short.
                harmless |= end
        if found:
            harmless = 0
    return state


def _effort(step: Step) -> tuple[int, int]:
    order = list(TECHNIQUES)
    return len(step.chain), sum(order.index(link.technique) for link in step.chain)


def _quickest_failures(logic: Logic, state: State, pulse: Pulse) -> Iterator[_Trail]:
    """Run every supposition a round at a time, until one round after the first has failed."""
    board = logic.board
    running = [
        (supposed, [state | supposed], logic.rounds(state, supposed))
        for supposed in each_bit(board.both(board.unknown(state)))
    ]
    harmless = 0
    failed = False
    while running:
        is_last_round = failed
        going_on = []
        for supposed, trail, rounds in running:
            if supposed & harmless:
                continue
            pulse()
            after = next(rounds, None)
            if after is None:
                harmless |= trail[-1]
                continue
            trail.append(after)
            if board.is_broken(after) or cut_off(board, after) & board.opposite(after):
                failed = True
                yield trail
            else:
                going_on.append((supposed, trail, rounds))
        running = [] if is_last_round else going_on


def _squares_in_order(logic: Logic, trail: _Trail) -> list[State]:
    """The squares that a trail fills in, each as its bits in both layers."""
    board = logic.board
    unknown = [board.unknown(state) for state in trail]
    return [
        board.both(square)
        for before, after in pairwise(unknown)
        for square in each_bit(before & ~after)
    ]


def _needed(logic: Logic, start: State, squares: list[State]) -> list[State]:
    """Those of `squares` that must be filled in before a rule breaks."""

    def learn(known: tuple[State, State], more: Sequence[State]) -> tuple[State, State]:
        state, within = known[0], known[1] | sum(more)
        return logic.settle(state, state, within=within), within

    return minimal(squares, learn((start, 0), ()), learn, lambda k: logic.board.is_broken(k[0]))


def _tell(now: Situation, supposed: State, needed: list[State], pulse: Pulse) -> Step:
    """Fill in the needed squares by the easiest steps, so that each sentence is true in turn."""
    board = now.board
    known = frozenset(now.puzzle.clues) | now.marks.rock | now.marks.cave
    settled = board.marks(board.opposite(supposed))
    now = now.after(now.settling(Technique.WHAT_IF, supposed, 0))
    chain = []
    while (fault := _fault(now)) is None:
        pulse()
        wanted = sum(needed)
        link = next(step for step in direct_steps(now) if now.bits(step) & wanted)
        chain.append(link)
        now = now.after(link)
        if now.bits(link) & ~wanted:  # What it settles besides may make a later link needless.
            unknown = board.unknown(now.state)
            needed = _needed(now.logic, now.state, [bits for bits in needed if bits & unknown])
    basis = fault.cells.union(fault.causes, *(link.basis for link in chain)) & known
    views = [fault.sight, *(link.sight for link in chain)]
    numbers = frozenset(view.cell for view in views if view)
    step = Step(Technique.WHAT_IF, settled.rock, settled.cave, basis, numbers=numbers)
    return replace(step, chain=tuple(chain), fault=fault)


def _fault(now: Situation) -> Fault | None:
    if not now.board.is_broken(now.logic.settle(now.state, now.state, within=0, use_necks=False)):
        return None
    return next(faults(now.puzzle, now.marks))
