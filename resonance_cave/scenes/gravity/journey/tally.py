"""What an ending says of the way there."""

from collections.abc import Sequence

from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Standing, Stop
from resonance_cave.storage import Store
from resonance_cave.words import _


def tally(stops: Sequence[Stop[Entry]], standing: Standing[Entry], store: Store) -> str:
    scores = [score for stop in stops if (score := stop.entry.score(store))]
    return _("{count} caves cleared in {moves} moves, {stars} of them at par.").format(
        count=len(scores),
        moves=sum(score.moves for score in scores),
        stars=len(standing.starred.intersection(stops)),
    )
