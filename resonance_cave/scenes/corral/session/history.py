"""Undo and redo, of any value that is never changed in place."""

from typing import Generic, TypeVar

_T = TypeVar("_T")


class History(Generic[_T]):
    def __init__(self, first: _T) -> None:
        self._values = [first]
        self._at = 0

    @property
    def now(self) -> _T:
        return self._values[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._values) - 1

    def add(self, value: _T) -> None:
        if value != self.now:
            self._at += 1
            self._values[self._at :] = [value]

    def undo(self) -> None:
        self._at -= self.can_undo

    def redo(self) -> None:
        self._at += self.can_redo
