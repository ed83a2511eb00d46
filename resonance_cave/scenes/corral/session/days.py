"""What is remembered of wins: that there has been one, and which puzzles of the day are solved."""

from datetime import date

from resonance_cave.corral.formats import write_address
from resonance_cave.corral.model import Puzzle
from resonance_cave.storage import Store, kept


def deal_day(store: Store, day: date, puzzle: Puzzle) -> None:
    store.keep(kept.DEALT, f"{day} {write_address(puzzle)}")


def day_of(store: Store, puzzle: Puzzle) -> date | None:
    """Its day, if it is the puzzle of the day that was last dealt."""
    day, _space, address = (store.kept(kept.DEALT) or "").partition(" ")
    try:
        return date.fromisoformat(day) if address == write_address(puzzle) else None
    except ValueError:
        return None


def badge(store: Store, day: date) -> str | None:
    """A "star" for a day solved unaided, a "tick" for one solved with help."""
    earned = store.kept(f"{kept.DAY_SOLVED}{day}")
    return earned if earned in ("star", "tick") else None


def note_win(store: Store, puzzle: Puzzle, unaided: bool) -> None:
    store.keep(kept.HAS_WON, "yes")
    day = day_of(store, puzzle)
    if day and badge(store, day) is None:
        store.keep(f"{kept.DAY_SOLVED}{day}", "star" if unaided else "tick")


def has_won(store: Store) -> bool:
    return store.kept(kept.HAS_WON) is not None
