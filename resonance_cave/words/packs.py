"""What became of levels that were added."""

from collections.abc import Sequence

from resonance_cave.words import _


def tally(name: str, added: int, updated: int, unchanged: int, set_aside: Sequence[str]) -> str:
    sentence = _("{name}: {added} added, {updated} updated, {unchanged} unchanged.")
    sentences = [sentence.format(name=name, added=added, updated=updated, unchanged=unchanged)]
    sentences += (_('What you had edited is kept as "{0}".').format(file) for file in set_aside)
    return " ".join(sentences)
