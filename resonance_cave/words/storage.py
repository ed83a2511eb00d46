"""Sentences about saved settings and progress."""

from resonance_cave.storage import Notice, Trouble
from resonance_cave.words import _
from resonance_cave.words.system import cause_of


def describe(notice: Notice) -> str:
    sentences = {
        Trouble.RESTORED: _(
            "{name} was damaged, and has been mended from its last good copy. "
            "The damaged file is kept as {detail}."
        ),
        Trouble.DAMAGED: _(
            "{name} was damaged and had no good copy, so it starts afresh. "
            "The damaged file is kept as {detail}."
        ),
        Trouble.NEWER_VERSION: _(
            "{name} is from a newer version of the game and will be left as it is. "
            "Changes to it last only until you close the game."
        ),
        Trouble.CANNOT_READ: _("{path} cannot be read ({detail}) and will be left as it is."),
        Trouble.CANNOT_WRITE: _(
            "{path} cannot be saved ({detail}). The game will keep trying while it is open."
        ),
        Trouble.DISK_FULL: _(
            "The disk is full, so {name} cannot be saved. Free some space before closing the game."
        ),
        Trouble.CANNOT_DELETE: _("{path} cannot be deleted ({detail})."),
        Trouble.SAVED_AGAIN: _("{name} has now been saved."),
        Trouble.TURNED_OFF_ELSEWHERE: _(
            "Save progress was turned off in another copy of the game, so it is off here too."
        ),
    }
    return sentences[notice.code].format(
        name=notice.path.name, path=notice.path, detail=cause_of(notice.detail)
    )
