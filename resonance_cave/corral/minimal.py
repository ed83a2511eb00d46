"""Cutting a list down to the items that matter, by halving (Junker's QuickXplain)."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Known = TypeVar("Known")


def minimal(
    items: Sequence[Item],
    known: Known,
    learn: Callable[[Known, Sequence[Item]], Known],
    is_enough: Callable[[Known], bool],
) -> list[Item]:
    """Items that are enough together, with none to spare. Earlier items are kept by preference.

    All of `items` together must be enough. `learn` adds items to what is known, so that work on
    one half is shared by every trial within the other.
    """
    if not items or is_enough(known):
        return []
    if len(items) == 1:
        return list(items)
    first, second = items[: len(items) // 2], items[len(items) // 2 :]
    kept = minimal(second, learn(known, first), learn, is_enough)
    return minimal(first, learn(known, kept) if kept else known, learn, is_enough) + kept
