"""What the help key says on each of the pencil game's screens. `keys` names the player's keys."""

from collections.abc import Mapping

from resonance_cave.words import _
from resonance_cave.words.corral.phrases import sentences

Names = Mapping[str, str]


def first_keys(keys: Names) -> str:
    sentence = _(
        "The arrows read the squares. {space} marks rock and {dig} marks cave. "
        "{help} lists the other keys."
    )
    return sentence.format_map(keys)


def marking(keys: Names) -> str:
    sentence = _(
        "The arrows move. {space} turns a square to rock, then cave, then blank. {dig} goes the "
        "other way, and {erase} rubs out. {undo} undoes, {redo} redoes and {restart} restarts. "
        "{hint} gives a hint, and more each time."
    )
    return sentence.format_map(keys)


def reading(keys: Names) -> str:
    sentence = _(
        "{find_next} and {find_previous} go to the unfinished numbers, and with Shift to the "
        "broken rules. Shift with an arrow reads that way. {jump} jumps to the squares that were "
        "just named."
    )
    return sentence.format_map(keys)


def counts() -> str:
    return _(
        "On a number, “sees” counts the cave that is certain, and “room for” is the most that "
        "it could see."
    )


def whereabouts(keys: Names) -> str:
    row = _("{end} reads the row from the left, and with Shift the column from the top.")
    return sentences(row, _("{home} says where you are.")).format_map(keys)


def playing(keys: Names) -> str:
    sentence = _(
        "{space} on a number crosses it out. {review} turns checking on or off. {retrace} begins a "
        "trial and keeps it, and {restart} discards it. {back} opens the menu."
    )
    return sentence.format_map(keys)


def jumping(keys: Names) -> str:
    return _("{jump} jumps there.").format_map(keys)


def finding(keys: Names) -> str:
    return _("The squares are for you to find, but {hint} helps.").format_map(keys)


def mending(keys: Names) -> str:
    return _("Rub it out with {erase}, and then mark it again.").format_map(keys)


def lesson(keys: Names) -> str:
    return _("{lesson} opens the lesson for this hint.").format_map(keys)


def leaving(keys: Names) -> str:
    return _("{back} goes back.").format_map(keys)


def pages(keys: Names) -> str:
    return _("{retrace} reads the next page, and {preview} the one before.").format_map(keys)


def typing(keys: Names) -> str:
    sentence = _(
        "The arrows move. Type a number or a question mark. Space skips a square, {erase} rubs "
        "out and {undo} undoes. {confirm} solves, {next} reaches the buttons, and {back} goes back."
    )
    return sentence.format_map(keys)


def stepping(keys: Names) -> str:
    sentence = _(
        "Right and left go through the steps. {home} goes to the answer, and {end} to the last "
        "step. {next} reaches the buttons, and {back} goes back."
    )
    return sentence.format_map(keys)
