"""Scores, running attempts and kept texts: their stored form, and how two copies merge."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from resonance_cave.storage.document import Content

T = TypeVar("T")


class Score(NamedTuple):
    moves: int
    solution: str
    fingerprint: str


class Attempt(NamedTuple):
    fingerprint: str
    moves: str
    hints: int = 0
    earlier: str = ""  # the attempt that Retrace follows


@dataclass
class Progress:
    # Each level's best for each fingerprint, the latest won coming last.
    scores: dict[str, dict[str, Score]] = field(default_factory=dict)
    # None marks a removal that the file has yet to hear of.
    attempts: dict[str, Attempt | None] = field(default_factory=dict)
    kept: dict[str, str | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.scores or self.attempts or self.kept)

    def add_score(self, level_id: str, score: Score) -> bool:
        """Make this fingerprint the level's latest. True if the score is its new best."""
        # A new dict, since a save may be reading the old one on its own thread.
        bests = self.scores[level_id] = dict(self.scores.get(level_id, {}))
        old = bests.pop(score.fingerprint, None)
        if old is not None and old.moves <= score.moves:
            bests[score.fingerprint] = old
            return False
        bests[score.fingerprint] = score
        return True

    def absorb(self, later: "Progress") -> None:
        """The better score wins; in all else, `later` does."""
        for level_id, bests in later.scores.items():
            for score in bests.values():
                self.add_score(level_id, score)
        self.attempts |= later.attempts
        self.kept |= later.kept


def _checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise ValueError(f"expected {kind.__name__}")
    return value


def _fields(entry: object, **kinds: type) -> list[Any]:
    return [_checked(_checked(entry, dict).get(name), kind) for name, kind in kinds.items()]


def decode(content: Content) -> Progress:
    """Raises ValueError for anything that the game would not have written."""
    scores, attempts, kept = (
        _checked(content.get(name, {}), dict) for name in ("scores", "attempts", "kept")
    )
    progress = Progress(kept={name: _checked(text, str) for name, text in kept.items()})
    for level_id, entries in scores.items():
        for entry in _checked(entries, list):
            score = Score(*_fields(entry, moves=int, solution=str, fingerprint=str))
            progress.add_score(level_id, score)
    for level_id, entry in attempts.items():
        attempt = Attempt(*_fields(entry, fingerprint=str, moves=str, hints=int))
        earlier = _checked(entry.get("earlier", ""), str)
        progress.attempts[level_id] = attempt._replace(earlier=earlier)
    return progress


def with_scores_of(content: Content, twin: Content) -> Content:
    """`content` itself, unless the twin has a score that it lacks, or a better one."""
    own, whole = decode(content), Progress(scores=decode(twin).scores)
    whole.absorb(own)
    return content if whole.scores == own.scores else content | {"scores": encode(whole)["scores"]}


def _attempt_record(attempt: Attempt) -> Content:
    return {name: value for name, value in attempt._asdict().items() if name != "earlier" or value}


def encode(progress: Progress) -> Content:
    return {
        "scores": {
            level_id: [score._asdict() for score in bests.values()]
            for level_id, bests in progress.scores.items()
        },
        "attempts": {
            level_id: _attempt_record(attempt)
            for level_id, attempt in progress.attempts.items()
            if attempt is not None
        },
        "kept": {name: text for name, text in progress.kept.items() if text is not None},
    }
