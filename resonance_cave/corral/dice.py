"""Random choices that come out the same on every system and every version of Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Python promises a seed's sequence only for `random()`, so nothing else is called."""

    def __init__(self, seed: str) -> None:
        generator = Random()
        generator.seed(seed, version=2)
        self._random = generator.random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())
