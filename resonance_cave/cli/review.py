"""`review LEVEL MOVES`: the move that made a level impossible."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from resonance_cave.cli import output, waiting
from resonance_cave.cli.replay import with_attempt
from resonance_cave.gravity.model import Level, Move
from resonance_cave.gravity.review import Finding
from resonance_cave.gravity.rules import replay
from resonance_cave.tasks import gravity as tasks
from resonance_cave.words import _
from resonance_cave.words.gravity.advice import review_sentence
from resonance_cave.words.gravity.limits import limit_name
from resonance_cave.words.gravity.pictures import picture_with_notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL", help=_("a Tiled map"))
    parser.add_argument("moves", metavar="MOVES", help=_("the attempt, written as for replay"))
    waiting.add_seconds_flag(
        parser, _("search for at most this long (default: {0:g})").format(tasks.SECONDS_IN_PLAY)
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    return with_attempt(args, _review)


def _review(args: argparse.Namespace, level: Level, moves: Sequence[Move]) -> int:
    with waiting.pulse_showing(_("reviewing"), args.level.name) as pulse:
        review = tasks.review_attempt(level, moves, args.seconds, pulse=pulse)

    hopeless = review.finding is Finding.NEVER_WINNABLE
    record = {
        # In a level that is impossible anyway, no win is left after the very first move.
        "ruined_by": 1 if hopeless and replay(level, moves).moves else review.ruined_by,
        "verdict": "unknown" if review.finding is Finding.UNKNOWN else "proved",
        "finding": review.finding,
        "limit": limit_name(review.limit),
        **({"chamber": review.before and review.before.chamber} if level.linked else {}),
    }
    lines = [review_sentence(level, review)]
    if review.before and review.move:
        lines += [_('Just before that move, "{0}":').format(review.move.letter)]
        lines += picture_with_notes(level, review.before)
    output.emit(args, record, "\n".join(lines))
    return output.FAULTY if hopeless else output.FINE
