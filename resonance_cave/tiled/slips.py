"""Property names that a designer plainly meant for the game, but that it does not read."""

import re
from collections.abc import Collection
from difflib import get_close_matches

_OTHER_WORDS = {
    "name": "title",
    "levelname": "title",
    "objective": "goal",
    "moves": "par",
    "clue": "hint1",
    "tip": "hint1",
    "mirrored": "mirror",
}
_HINT = re.compile(r"hints?\d*")
_LONGEST = 16


def meant(name: str, known: Collection[str]) -> str:
    """The known name that `name` is a slip for, or nothing.

    >>> meant("titel", ["title", "goal"]), meant("author", ["title", "goal"])
    ('title', '')
    """
    if name in known or len(name) > _LONGEST:
        return ""
    word = "hint1" if _HINT.fullmatch(name) else _OTHER_WORDS.get(name)
    if word in known:
        return word or ""
    # Among the shortest names, one letter makes another word.
    candidates = [other for other in known if len(other) > 3 and other[0] == name[:1]]
    return next(iter(get_close_matches(name, candidates, 1, 0.75)), "")
