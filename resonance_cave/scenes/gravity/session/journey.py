"""The chapters that come with the game: where the player is, where to go next, and what is new."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from resonance_cave import resources
from resonance_cave.chapters import FILE_NAME, Chapter, ChapterError, in_order, read_chapters
from resonance_cave.scenes.game import Game
from resonance_cave.scenes.gravity.session.entry import Entry
from resonance_cave.scenes.gravity.session.locks import Standing, Stop
from resonance_cave.storage.kept import ANNOUNCED, ARRIVED, LAST_LEVEL
from resonance_cave.tiled import find_maps, load_level
from resonance_cave.words import _


def load_stops(folder: Path) -> list[Stop[Entry]]:
    """Every level of the chapters in `folder`, in order. Raises ChapterError or MapError."""
    stops: list[Stop[Entry]] = []
    for chapter in read_chapters(folder):
        home = folder / chapter.name
        for index, path in enumerate(in_order(chapter, home, find_maps(home))):
            level = load_level(path)
            key, title = f"{chapter.name}/{level.id or path.stem}", level.title or path.stem
            is_first = not stops or stops[0].chapter is chapter
            caption = partial(_caption, chapter, index, is_first)
            veiled = chapter.veiled_first and index == 0
            entry = Entry(level, key, title, caption, region=chapter.region, say=_, veiled=veiled)
            stops.append(Stop(entry, chapter, index))
    known = {stop.key for stop in stops} | {stop.chapter.name for stop in stops}
    for chapter in {stop.chapter for stop in stops}:
        if strangers := {*chapter.after, *chapter.beside, *chapter.cleared} - known:
            sentence = _('{file}: There is no level or chapter "{name}".')
            file = folder / chapter.name / FILE_NAME
            raise ChapterError(sentence.format(file=file, name=min(strangers)))
    return stops


def _caption(chapter: Chapter, index: int, is_first_chapter: bool) -> str:
    if chapter.beside:
        return _("Side cave")
    if is_first_chapter:
        return str(index + 1)
    return _("{chapter} {number}").format(chapter=_(chapter.title), number=index + 1)


class Journey:
    def __init__(self, game: Game) -> None:
        self._store = game.store
        self.stops = load_stops(resources.LEVELS)
        self.chapters = list(dict.fromkeys(stop.chapter for stop in self.stops))
        # What the map has shown lit, so that it can light the rest before the player's eyes.
        self.shown_open = self.standing().open

    def standing(self) -> Standing[Entry]:
        return Standing(self.stops, self._store)

    def stop(self, key: str | None) -> Stop[Entry] | None:
        return next((stop for stop in self.stops if stop.key == key), None)

    def last_opened(self) -> Stop[Entry]:
        return self.stop(self._store.kept(LAST_LEVEL)) or self.stops[0]

    def in_hand(self) -> Stop[Entry] | None:
        """The level that was left unfinished, or else the nearest one that is still to win."""
        last, standing = self.last_opened(), self.standing()
        attempt = self._store.attempt(last.key)
        if last in standing.open and (last not in standing.cleared or (attempt and attempt.moves)):
            return last
        return next(self._still_to_win(last, standing), None)

    def after(self, won: Stop[Entry]) -> Stop[Entry] | None:
        """Where Next leads. None when nothing is left."""
        standing = self.standing()
        stops = standing.stops_of(won.chapter)
        goes_in_turn = won.chapter.open_at_once == 1 or standing.cleared.issuperset(stops)
        if goes_in_turn and won is not stops[-1] and not won.chapter.beside:
            return stops[won.index + 1]
        return next(self._still_to_win(won, standing), None)

    def take_arrival(self, chapter: Chapter) -> bool:
        """True once, for a chapter in which nothing has been played."""
        shown = (self._store.kept(ARRIVED) or "").splitlines()
        own = (stop for stop in self.stops if stop.chapter is chapter)
        if chapter.name in shown or any(
            stop.entry.score(self._store) or self._store.attempt(stop.key) for stop in own
        ):
            return False
        self._store.keep(ARRIVED, "\n".join([*shown, chapter.name]))
        return True

    def take_news(self) -> list[str]:
        """A sentence for each place that has opened and has not been announced."""
        standing, told = self.standing(), (self._store.kept(ANNOUNCED) or "").splitlines()
        waiting = standing.open - standing.cleared
        news = [
            stop
            for stop in self.stops[1:]
            if stop in waiting and stop.key not in told
            # A level that merely follows the one before is no news.
            if stop.chapter.beside
            or stop.index == 0
            or standing.is_late(stop)
            or (stop.chapter.cleared_for_last and standing.is_last(stop))
        ]
        if news:
            self._store.keep(ANNOUNCED, "\n".join([*told, *(stop.key for stop in news)]))
        return list(dict.fromkeys(map(_announcement, news)))

    def _still_to_win(self, start: Stop[Entry], standing: Standing[Entry]) -> Iterator[Stop[Entry]]:
        """Onward in this chapter, then earlier in it, then other chapters; optional ones last."""

        def remoteness(stop: Stop[Entry]) -> tuple[bool, ...]:
            optional = bool(stop.chapter.beside) or standing.is_late(stop)
            elsewhere = stop.chapter is not start.chapter
            return optional, elsewhere, not elsewhere and stop.index < start.index

        unwon = (stop for stop in self.stops if stop in standing.open - standing.cleared)
        return iter(sorted(unwon, key=remoteness))


def _announcement(stop: Stop[Entry]) -> str:
    if stop.chapter.beside:
        return _("A side cave has opened.")
    if stop.index == 0:
        return _("A new region has opened: {chapter}.").format(chapter=stop.place)
    if stop.chapter.cleared_for_last:
        return _("The last cave has opened.")
    return _("The hardest caves of {chapter} have opened.").format(chapter=stop.place)
