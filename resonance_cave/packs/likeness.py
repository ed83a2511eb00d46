"""Whether a pack that arrives is a version of one that is installed."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum, auto

from resonance_cave.chapters import Chapter
from resonance_cave.gravity.notation import fingerprint
from resonance_cave.packs.installed import Pack
from resonance_cave.packs.source import Source
from resonance_cave.packs.summary import pair_up
from resonance_cave.tiled.project import STARTER_LEVEL

# Every project begins with this cave, so strangers share it.
_STARTER = fingerprint(STARTER_LEVEL)
_VERSION = re.compile(r"[ _-]*(v?\d+(\.\d+)+|v\d+)?( ?\(\d+\))*$")


class Likeness(IntEnum):
    STRANGER = auto()
    DOUBTFUL = auto()
    SAME = auto()


def likeliest(source: Source, packs: Iterable[Pack]) -> tuple[Likeness, Pack | None]:
    def closeness(pack: Pack) -> tuple[Likeness, int]:
        return _likeness(source, pack), -len(
            source.caves ^ {level.fingerprint for level in pack.levels}
        )

    pack = max(packs, key=closeness, default=None)
    return (_likeness(source, pack) if pack else Likeness.STRANGER), pack


def _likeness(source: Source, pack: Pack) -> Likeness:
    known = [*pack.ledger.levels.values(), *pack.levels]
    caves = {cave for level in known for cave in (level.fingerprint, *level.earlier)}
    names = {(level.id, level.title) for level in known if level.id}
    ids = {level.id for level in known if level.id}
    if not any(level.fingerprint in caves or level.id in ids for level in source.levels):
        return Likeness.STRANGER

    as_it_came = [*pack.ledger.levels.values()] or pack.levels
    loses_nothing = {old.fingerprint for old in as_it_came} <= source.caves
    # Strangers may both number their ids from 1, so an id needs the title too.
    caves.discard(_STARTER)
    shares_a_level = loses_nothing or any(
        level.fingerprint in caves or (level.id, level.title) in names for level in source.levels
    )
    same_title = _plain_title(source.chapter) == _plain_title(pack.chapter)
    authors = {_plain(source.chapter.author), _plain(pack.chapter.author)}
    if source.id and source.id == pack.id:
        # A copy of the project has its id too, and a new title may mean a second pack.
        is_sure = same_title or len(pair_up(as_it_came, source.levels)) == len(as_it_came)
    elif not same_title and ((source.id and pack.id) or len(authors - {""}) == 2):
        return Likeness.STRANGER
    else:
        is_sure = same_title and len(authors - {""}) < 2 and not (source.id and pack.id)
    return Likeness.SAME if is_sure and shares_a_level else Likeness.DOUBTFUL


def _plain_title(chapter: Chapter) -> str:
    """
    >>> _plain_title(Chapter("", "Moss-1.1 (2)")), _plain_title(Chapter("", "Moss 2"))
    ('moss', 'moss 2')
    """
    return _VERSION.sub("", _plain(chapter.title)[:200], count=1)


def _plain(words: str) -> str:
    return " ".join(unicodedata.normalize("NFC", words).casefold().split())
