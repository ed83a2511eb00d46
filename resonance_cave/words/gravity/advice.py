"""Sentences for a player who is stuck: the review of an attempt, and hints for a position."""

from resonance_cave.gravity.advice import Advice, Focus
from resonance_cave.gravity.events import Collected, Left, Pushed, Rose, fatal_drift
from resonance_cave.gravity.model import Level, Move, State, Status, rising_cells
from resonance_cave.gravity.review import Finding, Review
from resonance_cave.gravity.rules import push_of, step
from resonance_cave.words import _
from resonance_cave.words.gravity.limits import with_limit
from resonance_cave.words.gravity.sight import Sight
from resonance_cave.words.gravity.telling import move_name


def review_sentence(level: Level, review: Review) -> str:
    return with_limit(_finding(level, review), review.limit)


def _finding(level: Level, review: Review) -> str:
    if review.before and review.move:
        sentence = _ruin(level, review.before, review.move).format(review.ruined_by)
        if not review.is_from_earlier_chamber:
            return sentence
        where = _("{finding} You made that move back in chamber {number}.")
        return where.format(finding=sentence, number=review.before.chamber + 1)
    if review.ruined_within is not None:
        return _(
            "No win was left after move {0}, but the search could not tell which move was to blame."
        ).format(review.ruined_within)
    return {
        Finding.WON: _("This attempt wins."),
        Finding.WINNABLE: _("Nothing is spoilt: the level can still be won."),
        Finding.NEVER_WINNABLE: _("No move is to blame: this level could never be won."),
        Finding.UNKNOWN: _("The search could not tell whether the level can still be won."),
    }[review.finding]


def _ruin(level: Level, before: State, move: Move) -> str:
    after, events = step(level, before, move)
    kinds = set(map(type, events))
    if after.status is Status.LOST:
        if Left in kinds:
            return _("Move {0} took you to where a rock lay. Until then the level could be won.")
        if isinstance(fatal_drift(events), Rose):
            return _("Move {0} let pumice rise into you. Until then the level could be won.")
        return _("Move {0} brought a rock down on you. Until then the level could be won.")
    if move.beyond(before.player) in before.earth:
        return _("Move {0} was the dig that spoilt it. After it no win was left.")
    if Left in kinds and Pushed not in kinds:
        return _("Move {0} left the chamber too soon. After it no win was left.")
    if Collected in kinds and Pushed not in kinds:
        return _("Move {0} took a crystal too soon. After it no win was left.")
    return _("Move {0} was the push that spoilt it. After it no win was left.")


def advice_sentences(advice: Advice) -> tuple[str, ...]:
    """The stages of a hint, mildest first: three if there is a way on, otherwise one.

    The second speaks of a marked cell, which is `advice.cell`.
    """
    if advice.winnable is None:
        unknown = _("The search could not tell whether this can still be won.")
        return (with_limit(unknown, advice.limit),)
    if not advice.winnable:
        return (_("This position can no longer be won."),)
    if advice.focus is None or advice.move is None:
        return (_("The level is won."),)
    focus = {
        Focus.ROCK: _("The marked rock is the next one to push."),
        Focus.EARTH: _("The marked earth is the next to dig for a rock's sake."),
        Focus.CRYSTAL: _("Fetch the marked crystal next."),
        Focus.EXIT: _("You can reach the exit without moving a rock."),
    }[advice.focus]
    if advice.focus is Focus.ROCK and advice.cell in rising_cells(advice.state.rocks):
        focus = _("The marked pumice is the next to push.")
    return _("This position can still be won."), focus, _move_sentence(advice.state, advice.move)


def spoken_focus(sight: Sight, advice: Advice) -> str:
    """The second stage of a hint, for one who cannot see the mark."""
    if advice.focus is None or advice.cell is None:
        return ""
    return {
        Focus.ROCK: _("Next to push, from a side that is for you to find: {thing}"),
        Focus.EARTH: _("Next to dig, for a rock's sake: {thing}"),
        Focus.CRYSTAL: _("Next to fetch: {thing}"),
        Focus.EXIT: _("You need not move a rock: {thing}"),
    }[advice.focus].format(thing=sight.thing(advice.cell))


def _move_sentence(state: State, move: Move) -> str:
    gripped = next((rock for rock in state.rocks if rock.cell == move.beyond(state.player)), None)
    if gripped and move.opposite in push_of(state, gripped, move).values():
        if move is Move.LEFT:
            return _("Push left, which sends a partner right.")
        return _("Push right, which sends a partner left.")
    if not move.digs:
        return move_name(state, move)
    return {
        Move.DIG_UP: _("Dig upwards, staying where you are."),
        Move.DIG_DOWN: _("Dig downwards, staying where you are."),
        Move.DIG_LEFT: _("Dig to the left, staying where you are."),
        Move.DIG_RIGHT: _("Dig to the right, staying where you are."),
    }[move]
