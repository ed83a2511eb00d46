"""Damage that is still valid JSON shows only beside a file's twin."""

from typing import Any


def mended(content: Any, twin: Any) -> Any:
    """`content`, with what the twin has under a name that was changed in `content`.

    A name that is merely missing was removed on purpose, by the game or by hand.

    >>> mended({"scoses": 1}, {"scores": 1}), mended({}, {"volume": 1})
    ({'scores': 1, 'scoses': 1}, {})
    """
    if not (isinstance(content, dict) and isinstance(twin, dict)) or content == twin:
        return content
    restored = {name: mended(value, twin.get(name)) for name, value in content.items()}
    return twin | restored if content.keys() - twin.keys() else restored
