"""Which levels of some chapters are open, and what would open the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from resonance_cave.chapters import Chapter
from resonance_cave.scenes.gravity.session.entry import Entry, Scored
from resonance_cave.storage import Store
from resonance_cave.words import _, ngettext

_Level = TypeVar("_Level", bound=Scored)


@dataclass(frozen=True, eq=False)
class Stop(Generic[_Level]):
    """A level in its chapter. `index` counts from 0."""

    entry: _Level
    chapter: Chapter
    index: int

    @property
    def key(self) -> str:
        return self.entry.key

    @property
    def place(self) -> str:
        """The chapter's title, which is translated if its levels are."""
        entry, title = self.entry, self.chapter.title
        return entry.say(title) if isinstance(entry, Entry) else title


class Need(Enum):
    THIS_CAVE = auto()
    CAVES_OF_ITS_CHAPTER = auto()
    STARS_OR_CAVES_UP_TO_IT = auto()
    CAVES_BEFORE_IT = auto()


class Lock(NamedTuple):
    need: Need
    stop: Stop[Any]
    count_left: int = 1

    def sentence(self) -> str:
        count = self.count_left
        sentence = {
            Need.THIS_CAVE: _("Clear cave {number} of {chapter}."),
            Need.CAVES_OF_ITS_CHAPTER: ngettext(
                "Clear {count} more cave of {chapter}.",
                "Clear {count} more caves of {chapter}.",
                count,
            ),
            Need.STARS_OR_CAVES_UP_TO_IT: ngettext(
                "Earn {count} more star in {chapter}, or clear its caves up to {number}.",
                "Earn {count} more stars in {chapter}, or clear its caves up to {number}.",
                count,
            ),
            Need.CAVES_BEFORE_IT: ngettext(
                "Clear {count} more of the caves before it.",
                "Clear {count} more of the caves before it.",
                count,
            ),
        }[self.need]
        return sentence.format(count=count, chapter=self.stop.place, number=self.stop.index + 1)


class Standing(Generic[_Level]):
    """The player's place among `stops`, as it is when this is made."""

    def __init__(self, stops: Sequence[Stop[_Level]], store: Store) -> None:
        self._stops = {stop.key: stop for stop in stops}
        self._chapters: dict[str, list[Stop[_Level]]] = {}
        for stop in stops:
            self._chapters.setdefault(stop.chapter.name, []).append(stop)
        self.cleared = {stop for stop in stops if stop.entry.score(store)}
        self.starred = {stop for stop in stops if stop.entry.at_par(store)}
        self.open = {stop for stop in stops if stop in self.cleared or not self.locks_on(stop)}

    def stops_of(self, chapter: Chapter) -> list[Stop[_Level]]:
        return self._chapters.get(chapter.name, [])

    def is_last(self, stop: Stop[_Level]) -> bool:
        return stop is self.stops_of(stop.chapter)[-1]

    def brings_ending(self, stop: Stop[_Level]) -> bool:
        return stop.chapter.ending is not None and self.is_last(stop)

    def is_optional(self, stop: Stop[_Level]) -> bool:
        return self.is_late(stop) and not self.brings_ending(stop)

    def is_late(self, stop: Stop[_Level]) -> bool:
        """One of the hard last levels of its chapter."""
        return stop.index >= len(self.stops_of(stop.chapter)) - stop.chapter.optional_last

    def locks_on(self, stop: Stop[_Level]) -> list[Lock]:
        """All that the player has still to do."""
        return [*self._locks_from_outside(stop)] or [*self._locks_within(stop)]

    def _locks_from_outside(self, stop: Stop[_Level]) -> Iterator[Lock]:
        chapter = stop.chapter
        for key in (*chapter.after, *chapter.beside[stop.index : stop.index + 1]):
            if self._stops[key] not in self.cleared:
                yield Lock(Need.THIS_CAVE, self._stops[key])
        for name, count in chapter.cleared.items():
            others = self._chapters[name]
            if (missing := count - len(self.cleared.intersection(others))) > 0:
                yield Lock(Need.CAVES_OF_ITS_CHAPTER, others[0], missing)

    def _locks_within(self, stop: Stop[_Level]) -> Iterator[Lock]:
        chapter, stops = stop.chapter, self.stops_of(stop.chapter)
        waiting = [s for s in stops[: stop.index] if not (s in self.cleared or self.is_late(s))]
        if not waiting:
            return
        if chapter.first_alone and waiting[0].index == 0:
            yield Lock(Need.THIS_CAVE, waiting[0])
        elif chapter.cleared_for_last and self.is_last(stop):
            if (caves := chapter.cleared_for_last - len(self.cleared.intersection(stops))) > 0:
                yield Lock(Need.CAVES_BEFORE_IT, stop, min(caves, len(waiting)))
        elif self.is_late(stop):
            if (stars := chapter.stars_for_last - len(self.starred.intersection(stops))) > 0:
                yield Lock(Need.STARS_OR_CAVES_UP_TO_IT, stops[-chapter.optional_last - 1], stars)
        elif chapter.open_at_once == 1:
            if stops[stop.index - 1] not in self.cleared:
                yield Lock(Need.THIS_CAVE, stops[stop.index - 1])
        elif 0 < chapter.open_at_once <= len(waiting):
            yield Lock(Need.CAVES_BEFORE_IT, stop, len(waiting) - chapter.open_at_once + 1)
