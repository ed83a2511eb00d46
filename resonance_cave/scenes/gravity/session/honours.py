"""What the player has finished. It follows from the scores, so nothing more is stored."""

from collections.abc import Sequence
from typing import NamedTuple

from resonance_cave.chapters import Ending
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Standing, Stop
from resonance_cave.words import _


class Honour(NamedTuple):
    ending: Ending | None  # None is for every cave at par.
    won: bool

    @property
    def name(self) -> str:
        return {
            Ending.DAYLIGHT: _("Daylight"),
            Ending.HEART: _("The Heart"),
            Ending.ABYSS: _("The Abyss"),
            None: _("All at par"),
        }[self.ending]


def honours(stops: Sequence[Stop[Entry]], standing: Standing[Entry]) -> list[Honour]:
    endings = (stop for stop in stops if standing.brings_ending(stop))
    return [
        *(Honour(stop.chapter.ending, stop in standing.cleared) for stop in endings),
        Honour(None, standing.starred.issuperset(stops)),
    ]
