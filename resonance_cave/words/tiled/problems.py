"""Sentences for what the loader finds wrong with a map."""

from os import PathLike

from resonance_cave.gravity.problems import Problem
from resonance_cave.words import _
from resonance_cave.words.tiled.refusals import refusals

_LONGEST_QUOTE = 200


def describe(problem: Problem) -> str:
    """The problem as a whole sentence, without its file and cell."""
    return _sentence(problem.code, problem.details)


def describe_in_file(path: PathLike[str], problem: Problem) -> str:
    if problem.cell is None:
        return _("{file}: {problem}").format(file=path, problem=describe(problem))
    x, y = problem.cell
    return _("{file} [{x}, {y}]: {problem}").format(file=path, x=x, y=y, problem=describe(problem))


def _sentence(code: str, details: tuple[str | int, ...]) -> str:
    if code == "in_other_file":
        cause = _sentence(str(details[1]), details[2:])
        return _('It needs "{0}". {1}').format(_quotable(details[0]), cause)
    if code in ("no_figure", "no_exit") and details:
        code = f"{code}_hidden"
    return (_faults() | refusals())[code].format(*map(_quotable, details))


def _quotable(detail: str | int) -> str | int:
    """What comes from a file may be of any length, and hold anything."""
    if isinstance(detail, int):
        return detail
    half = _LONGEST_QUOTE // 2
    short = detail if len(detail) <= _LONGEST_QUOTE else f"{detail[:half]}…{detail[-half:]}"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in short)


def _faults() -> dict[str, str]:
    return {
        "no_figure": _("The map has no miner. Paint one player tile."),
        "no_figure_hidden": _(
            'The miner is on the hidden layer "{0}", or is hidden there. Show it.'
        ),
        "no_exit_hidden": _('The exit is on the hidden layer "{0}", or is hidden there. Show it.'),
        "transparent_layer": _(
            'The layer "{0}" has no opacity, so it is unseen and does not count.'
        ),
        "transparent_object": _("This object has no opacity, so it is unseen and does not count."),
        "shape_is_no_tile": _(
            'A shape of the class "{0}" is no tile, and does not count. Use Insert Tile.'
        ),
        "misspelt_property": _('The property "{0}" is ignored. Did you mean "{1}"?'),
        "odd_hint": _('The property "{0}" is ignored. The hints are hint1, hint2 and hint3.'),
        "property_not_text": _(
            'The property "{0}" is a list or a class, and is ignored. Make it a string.'
        ),
        "property_on_layer": _(
            'The property "{0}" of the layer "{1}" is ignored. Set it under Map > Map Properties.'
        ),
        "same_id": _('"{1}" has the id "{0}" too. Give a copied map an id of its own.'),
        "several_figures": _(
            "{0} miners share one chamber. Keep only one, or wall them apart and give each an exit."
        ),
        "exits_in_one_chamber": _("{0} exits share one chamber. Keep only one."),
        "miner_without_exit": _("This miner's chamber has no exit. Paint one exit tile in it."),
        "too_many_chambers": _("A level has at most {0} chambers. This miner's is one too many."),
        "exit_without_miner": _(
            "This exit is in no miner's chamber. Paint a miner there, or remove it."
        ),
        "crystal_without_miner": _("This crystal is in no miner's chamber, so no one can take it."),
        "no_exit": _("The map has no exit. Paint one exit tile."),
        "several_exits": _("The map has {0} exits. Keep only one."),
        "lone_rune": _('Only this rock has the rune "{0}". Give it a partner.'),
        "crowded_rune": _('{1} rocks have the rune "{0}". A rune joins two, or three in a chord.'),
        "unknown_rune": _('The rune "{0}" is unknown. Use a letter from a to f, stored as text.'),
        "unknown_tile": _("The tile number {0} is unknown: none of the map's tilesets has it."),
        "crushed_at_start": _("The miner is crushed by a rock before the first move."),
        "floating_rock": _("This rock is floating. It falls before the first move."),
        "sunken_pumice": _("Nothing holds this pumice down. It rises before the first move."),
        "mirror_without_rune": _(
            "This rock is mirrored but has no rune. Give it one, and a partner."
        ),
        "all_mirrored": _('Every rock with the rune "{0}" is mirrored, which changes nothing.'),
        "bad_mirror": _('The mirror property is "{0}". Make it a bool: true or false.'),
        "rock_painted_over": _("A rock is painted over here, so it does not count."),
        "crystal_painted_over": _("A crystal is painted over here, so it does not count."),
        "exit_painted_over": _("An exit is painted over here, so it does not count."),
        "player_painted_over": _("A miner is painted over here, so it does not count."),
        "unknown_class": _(
            'The class "{0}" is unknown, and is ignored. '
            "The game knows wall, earth, rock, pumice, crystal, exit and player, "
            "and the claims must_move, must_fill and must_dig."
        ),
        "outside_the_map": _("A tile lies outside the map, at [{0}, {1}], so it does not count."),
        "bad_par": _('The par "{0}" is not a whole number of moves, and is ignored.'),
        "more_problems": _("Only the first {0} problems of each kind are listed."),
    }
