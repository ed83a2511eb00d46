"""A level's depth in plain words."""

from resonance_cave.gravity.depth import Depth, like_depth
from resonance_cave.words import _, ngettext

_MILLION = 1_000_000


def depth_sentence(depth: Depth | None, is_linked: bool = False) -> str:
    if depth is None:
        return _("It has too many positions for its depth to be measured.")
    positions = ngettext("It has {0} position.", "It has {0} positions.", depth.positions)
    acts = ngettext(
        "A win needs {0} push or dig.", "A win needs {0} pushes or digs.", depth.acts or 0
    )
    peer = _("About as deep as “{0}”.").format(_(like_depth(depth)))
    sentences = [peer, positions.format(depth.positions), acts.format(depth.acts or 0)]
    if is_linked:
        sentences.append(_("Leaving a chamber counts too."))
    return " ".join([*sentences, _luck(depth.wander)])


def _luck(wander: float) -> str:
    """
    >>> _luck(1 / 4321)
    'Random play wins 1 time in 4300.'
    """
    if wander > 2 / 3:
        return _("Random play mostly wins.")
    if wander < 1 / (1000 * _MILLION):
        return _("Random play next to never wins.")
    tries = round(float(f"{1 / wander:.2g}"))
    if tries < 2 * _MILLION:
        return _("Random play wins 1 time in {0}.").format(tries)
    return _("Random play wins 1 time in {0} million.").format(round(tries / _MILLION))
