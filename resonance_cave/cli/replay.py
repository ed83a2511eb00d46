"""`replay LEVEL MOVES`: the position after some moves."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from resonance_cave.cli import output
from resonance_cave.cli.show import elements_record, refuse_map
from resonance_cave.gravity.model import Level, Move, State, Status
from resonance_cave.gravity.notation import NotationError, parse_moves
from resonance_cave.gravity.rules import replay
from resonance_cave.tiled import MapError, load_level
from resonance_cave.words import _, ngettext
from resonance_cave.words.gravity.pictures import picture_with_notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL", help=_("a Tiled map"))
    parser.add_argument(
        "moves",
        metavar="MOVES",
        help=_("u d l r to step or push, U D L R to dig; invalid moves are skipped"),
    )
    output.add_json_flag(parser)


def with_attempt(
    args: argparse.Namespace, then: Callable[[argparse.Namespace, Level, Sequence[Move]], int]
) -> int:
    """Read LEVEL and MOVES, and hand them on; or refuse them."""
    try:
        moves = parse_moves(args.moves)
        level = load_level(args.level)
    except NotationError as error:
        return output.refuse(args, _("The moves cannot be read: {0}.").format(error))
    except MapError as error:
        return refuse_map(args, error)
    return then(args, level, moves)


def run(args: argparse.Namespace) -> int:
    return with_attempt(args, _replay)


def _replay(args: argparse.Namespace, level: Level, moves: Sequence[Move]) -> int:
    state = replay(level, moves)
    record = {
        "status": state.status,
        "moves": state.moves,
        "player": state.player,
        "rocks": [(rock.x, rock.y, rock.rune) for rock in state.rocks],
        "crystals": sorted(state.crystals),
        "earth": sorted(state.earth),
        **elements_record(state),
        **({"chamber": state.chamber} if level.linked else {}),
    }
    output.emit(args, record, "\n".join([*picture_with_notes(level, state), _outcome(state)]))
    return output.FINE


def _outcome(state: State) -> str:
    moves = state.moves
    if state.status is Status.WON:
        sentence = ngettext("Won in {0} move.", "Won in {0} moves.", moves)
    elif state.status is Status.LOST:
        sentence = _("Lost: crushed by a rock on move {0}.")
    else:
        sentence = ngettext(
            "Still playing after {0} move.", "Still playing after {0} moves.", moves
        )
    return sentence.format(moves)
