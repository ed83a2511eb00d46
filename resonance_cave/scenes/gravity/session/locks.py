"""Which levels of some chapters are open, and what would open the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from resonance_cave.chapters import Chapter
from resonance_cave.scenes.gravity.session.entry import Entry, Scored
from resonance_cave.storage import Store
from resonance_cave.words import _, ngettext

_Level = TypeVar("_Level", bound=Scored)


@dataclass(frozen=True, eq=False)
class Slot(Generic[_Level]):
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


class Locks(Generic[_Level]):
    """The player's place among `stops`, as it is when this is made."""

    def __init__(self, stops: Sequence[Slot[_Level]], store: Store) -> None:
        self._stops = {stop.key: stop for stop in stops}
        self._chapters: dict[str, list[Slot[_Level]]] = {}
        for stop in stops:
            self._chapters.setdefault(stop.chapter.name, []).append(stop)
        self.cleared = {stop for stop in stops if stop.entry.score(store)}
        self.starred = {stop for stop in stops if stop.entry.at_par(store)}
        self.open = {stop for stop in stops if stop in self.cleared or not self.locks_on(stop)}

    def stops_of(self, chapter: Chapter) -> list[Slot[_Level]]:
        return self._chapters.get(chapter.name, [])

    def is_optional(self, stop: Slot[_Level]) -> bool:
        """One of the hard last levels of its chapter."""
        return stop.index >= len(self.stops_of(stop.chapter)) - stop.chapter.optional_last

    def locks_on(self, stop: Slot[_Level]) -> list[str]:
        """All that the player has still to do, as sentences."""
        return [*self._locks_from_outside(stop)] or [*self._locks_within(stop)]

    def _locks_from_outside(self, stop: Slot[_Level]) -> Iterator[str]:
        chapter = stop.chapter
        for key in (*chapter.after, *chapter.beside[stop.index : stop.index + 1]):
            if self._stops[key] not in self.cleared:
                yield _to_clear(self._stops[key])
        for name, count in chapter.cleared.items():
            others = self._chapters[name]
            if (missing := count - len(self.cleared.intersection(others))) > 0:
                sentence = ngettext(
                    "Clear {count} more cave of {chapter}.",
                    "Clear {count} more caves of {chapter}.",
                    missing,
                )
                yield sentence.format(count=missing, chapter=others[0].place)

    def _locks_within(self, stop: Slot[_Level]) -> Iterator[str]:
        chapter, stops = stop.chapter, self.stops_of(stop.chapter)
        waiting = [s for s in stops[: stop.index] if not (s in self.cleared or self.is_optional(s))]
        if not waiting:
            return
        if chapter.first_alone and waiting[0].index == 0:
            yield _to_clear(waiting[0])
        elif self.is_optional(stop):
            if (stars := chapter.stars_for_last - len(self.starred.intersection(stops))) > 0:
                sentence = ngettext(
                    "Earn {count} more star in {chapter}, or clear its caves up to {number}.",
                    "Earn {count} more stars in {chapter}, or clear its caves up to {number}.",
                    stars,
                )
                rest = len(stops) - chapter.optional_last
                yield sentence.format(count=stars, chapter=stop.place, number=rest)
        elif chapter.open_at_once == 1:
            if stops[stop.index - 1] not in self.cleared:
                yield _to_clear(stops[stop.index - 1])
        elif 0 < chapter.open_at_once <= len(waiting):
            missing = len(waiting) - chapter.open_at_once + 1
            sentence = ngettext(
                "Clear {count} more of the caves before it.",
                "Clear {count} more of the caves before it.",
                missing,
            )
            yield sentence.format(count=missing)


def _to_clear(stop: Slot[_Level]) -> str:
    sentence = _("Clear cave {number} of {chapter}.")
    return sentence.format(number=stop.index + 1, chapter=stop.place)


# On the journey, every cave is loaded.
Stop = Slot[Entry]
Standing = Locks[Entry]
