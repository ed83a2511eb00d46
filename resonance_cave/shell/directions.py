"""Lines that mix writing directions. A font draws only one, so such a line is drawn in runs."""

import re
import unicodedata
from itertools import groupby

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_JOINERS = "\u200c\u200d"
_TAG = "\U000e01ef"  # An invisible mark, which stays beside the character that it follows.


def runs(line: str, starts_at_right: bool) -> list[tuple[str, bool]]:
    """From left to right: each run as it is typed, and whether it is drawn from the right.

    >>> runs("אב (Zoë) 3.14", True)
    [('3.14 (Zoë) ', False), ('אב', True)]
    """
    from bidi import get_display
    from bidi.mirror import MIRRORED

    # The library orders brackets but does not turn them. A tag that comes out first shows which.
    tagged = "".join(sign + _TAG * (sign in MIRRORED) for sign in line.replace(_TAG, ""))
    shown = str(get_display(tagged, base_dir="R" if starts_at_right else "L"))
    if turnable := re.escape("".join(sorted(MIRRORED.keys() & {*line}))):
        pairs = f"{_TAG}([{turnable}])|([{turnable}]){_TAG}"
        shown = re.sub(pairs, lambda pair: pair[2] or MIRRORED[pair[1]], shown)
    found = (("".join(run), is_reversed) for is_reversed, run in groupby(shown, _is_reversed))
    return [(run[::-1] if is_reversed else run, is_reversed) for run, is_reversed in found]


def _is_reversed(sign: str) -> bool:
    """Letters and their marks are, but not digits and punctuation."""
    kind = unicodedata.bidirectional(sign)
    return sign in _JOINERS or (bool(RIGHT_TO_LEFT.match(sign)) and kind in ("R", "AL", "NSM"))
