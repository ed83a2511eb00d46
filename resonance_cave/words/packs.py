"""What became of levels that were added."""

from collections.abc import Sequence
from pathlib import Path

from resonance_cave.words import _, ngettext

_MOST_NAMED = 6


def tally(name: str, added: int, updated: int, unchanged: int) -> str:
    sentence = _("{name}: {added} added, {updated} updated, {unchanged} unchanged.")
    return sentence.format(name=name, added=added, updated=updated, unchanged=unchanged)


def set_aside(files: Sequence[str]) -> list[str]:
    return [_('What you had edited is kept as "{0}".').format(file) for file in files]


def removed(titles: Sequence[str]) -> str:
    sentence = ngettext(
        "This version removes {count} level: {titles}.",
        "This version removes {count} levels: {titles}.",
        len(titles),
    )
    named = [*titles[:_MOST_NAMED], *(["…"] if titles[_MOST_NAMED:] else [])]
    return sentence.format(count=len(titles), titles=", ".join(named))


def packed_lines(
    file: Path, levels: int, unproved: Sequence[Path], warnings: Sequence[str]
) -> list[str]:
    """The last says what was written."""
    wrote = ngettext(
        "Wrote {file}, with {count} level.", "Wrote {file}, with {count} levels.", levels
    )
    lines = [_("{0}: Its shortest win was not proved.").format(path) for path in unproved]
    return [*lines, *warnings, wrote.format(file=file, count=levels)]


def credit(title: str, author: str) -> str:
    sentence = _("“{title}” by {author}") if author else _("“{title}”")
    return sentence.format(title=title, author=author)
