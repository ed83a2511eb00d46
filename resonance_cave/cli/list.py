"""`list`: the player's packs and loose levels, with their best scores."""

import argparse
import sys
from collections.abc import Iterable, Mapping

from resonance_cave.cli import output
from resonance_cave.jobs import TaskError
from resonance_cave.packs.summary import read_summary
from resonance_cave.storage import Score, cave_key, folders, stored_scores
from resonance_cave.tasks import collection
from resonance_cave.words import _, packs

_Scores = Mapping[str, Mapping[str, Score]]


def configure(parser: argparse.ArgumentParser) -> None:
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    where = folders()
    try:
        found = collection.list_collection(where)
    except TaskError as error:
        return output.refuse(args, str(error))
    scores = stored_scores(where)
    for pack in found.packs:
        title, author = pack.chapter.title, pack.chapter.author
        levels = _with_bests(((pack.titles[lv.file], lv.fingerprint) for lv in pack.levels), scores)
        record = {"pack": pack.folder.name, "title": title, "author": author}
        _emit(args, record, packs.credit(title, author), levels)
    if found.loose:
        files = (path.relative_to(where.levels).as_posix() for path in found.loose)
        loose = (read_summary(where.levels, file) for file in files)
        levels = _with_bests(((level.title, level.fingerprint) for level in loose), scores)
        _emit(args, {"pack": None, "title": "", "author": ""}, _("Loose levels"), levels)
    for archive in found.archives:
        sentence = _("{0}: An archive is not played from here. Add it as a pack.")
        print(output.printable(sentence.format(archive)), file=sys.stderr)
    if not (found.packs or found.loose or args.json):
        print(_("There are no custom levels."))
    return output.FINE


def _with_bests(levels: Iterable[tuple[str, str]], scores: _Scores) -> list[tuple[str, int | None]]:
    found = ((title, scores.get(cave_key(cave), {}).get(cave)) for title, cave in levels)
    return [(title, score.moves if score else None) for title, score in found]


def _emit(
    args: argparse.Namespace,
    record: Mapping[str, object],
    heading: str,
    levels: list[tuple[str, int | None]],
) -> None:
    score = _("Best {best}")
    lines = (
        title if best is None else f"{title} · {score.format(best=best)}" for title, best in levels
    )
    listed = [{"title": title, "best": best} for title, best in levels]
    output.emit(args, {**record, "levels": listed}, "\n  ".join([heading, *lines]))
