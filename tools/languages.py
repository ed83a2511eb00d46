"""Brings the catalogues up to date with the source and the levels, and compiles them.

    python tools/languages.py [LANGUAGE...]

With no language it does them all; one that has no catalogue yet gets an empty one. It lists what is
left for a translator, and exits 1 if there is anything. docs/languages.md has more.
"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from resonance_cave import resources
from resonance_cave.chapters import read_chapters
from resonance_cave.tiled import find_maps, load_level
from resonance_cave.words.languages import FOLDER

SOURCE = Path(resources.__file__).parent
_PLACEHOLDER = re.compile(r"\{\w*(?=[!:][^{}]*\}|\})|\{|%\(\w+\)\w|%s")
# Babel stamps every file. One date for all time keeps them the same from run to run.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def template() -> Catalog:
    """Every message of the source, and every text of the shipped levels."""
    messages = Catalog(creation_date=_DATE)
    found = extract_from_dir(SOURCE, keywords=DEFAULT_KEYWORDS, comment_tags=("Translators:",))
    for file, _line, text, comments, context in found:
        places = [(Path(file).as_posix(), 0)]
        messages.add(text, locations=places, auto_comments=comments, context=context)
    for place, kind, text in level_texts():
        messages.add(text, locations=[(f"levels/{place}", 0)], auto_comments=[kind])
    return messages


def level_texts() -> Iterator[tuple[str, str, str]]:
    for chapter in read_chapters(resources.LEVELS):
        yield chapter.name, "chapter", chapter.title
        yield chapter.name, "description", chapter.description
        for level in map(load_level, find_maps(resources.LEVELS / chapter.name)):
            texts = {"title": level.title, "goal": level.goal, "tutorial": level.tutorial}
            texts |= {f"hint {number}": hint for number, hint in enumerate(level.hints, 1)}
            yield from ((f"{chapter.name}/{level.id}", *text) for text in texts.items() if text[1])


def read(language: str) -> Catalog:
    path = FOLDER / f"{language}.po"
    if path.exists():
        return read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    return Catalog(
        language,
        header_comment="# Resonance Cave",
        revision_date=_DATE,
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def faults(catalogue: Catalog, messages: Catalog) -> Iterator[str]:
    def by_text(source: Catalog) -> dict[object, Message]:
        return {(m.context, *_forms(m.id)): m for m in source if m.id}

    wanted, held = by_text(messages), by_text(catalogue)
    yield from (f"stale: {held[key].id!r}" for key in held if key not in wanted)
    for key, original in wanted.items():
        message = held.get(key)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {original.id!r}"
            continue
        # The singular may say "one" in words.
        english = [set(_PLACEHOLDER.findall(form)) for form in _forms(original.id)]
        first, *rest = (set(_PLACEHOLDER.findall(form)) for form in _forms(message.string))
        if first not in english or any(form != english[-1] for form in rest):
            yield f"placeholders differ: {original.id!r}"


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def update(language: str, messages: Catalog) -> list[str]:
    catalogue = read(language)
    catalogue.update(messages, no_fuzzy_matching=True)
    catalogue.project, catalogue.version, catalogue.msgid_bugs_address = "Resonance Cave", "1", ""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    catalogue = read(language)
    (FOLDER / f"{language}.mo").write_bytes(compiled(catalogue))
    return [f"{language}: {fault}" for fault in faults(catalogue, messages)]


def main() -> int:
    messages, languages = template(), sys.argv[1:] or [path.stem for path in FOLDER.glob("*.po")]
    left = [fault for language in languages for fault in update(language, messages)]
    print(*left, f"{len(messages)} messages; {len(left)} left to do", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
