"""Scores, running attempts and kept texts: their stored form, and how two copies merge."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from resonance_cave.storage import kept
from resonance_cave.storage.document import Content

T = TypeVar("T")
Texts = dict[str, str | None]

# Up to release 1.1.0, custom levels were known by their names.
_BY_NAME = ("pack/", "custom/")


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
    kept: Texts = field(default_factory=dict)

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

    def followed_by(self, later: "Progress") -> "Progress":
        """The better score wins; in all else, `later` does."""
        both = Progress(dict(self.scores), self.attempts | later.attempts, self.kept | later.kept)
        both._add_scores(later)
        return both

    def merge(self, ours: "Progress", known: Texts) -> None:
        """Add what one copy of the game has to what is stored. `known` is what it had read."""
        self._add_scores(ours)
        self.attempts |= ours.attempts
        for name, text in ours.kept.items():
            self.kept[name] = kept.merged(name, self.kept.get(name), text, known.get(name))

    def learn(self, news: "Progress") -> None:
        """Add results that were stored by another copy of the game."""
        self._add_scores(news)
        for name, text in news.kept.items():
            self.kept[name] = kept.merged(name, text, self.kept.get(name), None)

    def results(self) -> "Progress":
        """All but the work in hand."""
        texts = {name: text for name, text in self.kept.items() if kept.is_result(name)}
        return Progress(dict(self.scores), kept=texts)

    def without(self, other: "Progress") -> "Progress":
        return Progress(
            {key: bests for key, bests in self.scores.items() if bests != other.scores.get(key)},
            kept={name: text for name, text in self.kept.items() if text != other.kept.get(name)},
        )

    def _add_scores(self, other: "Progress") -> None:
        for level_id, bests in other.scores.items():
            for score in bests.values():
                self.add_score(level_id, score)


def cave_key(fingerprint: str) -> str:
    """Names the score and the attempt of a custom level, whatever its file or pack is called."""
    return f"cave/{fingerprint}"


def _checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise ValueError(f"expected {kind.__name__}")
    return value


def _fields(entry: object, **kinds: type) -> list[Any]:
    return [_checked(_checked(entry, dict).get(name), kind) for name, kind in kinds.items()]


def decode(content: Content) -> Progress:
    """Raises ValueError for anything that the game would not have written."""
    scores, attempts, texts = (
        _checked(content.get(name, {}), dict) for name in ("scores", "attempts", "kept")
    )
    progress = Progress(kept={name: _checked(text, str) for name, text in texts.items()})
    for level_id, entries in scores.items():
        for entry in _checked(entries, list):
            score = Score(*_fields(entry, moves=int, solution=str, fingerprint=str))
            progress.add_score(level_id, score)
            if level_id.startswith(_BY_NAME):
                progress.add_score(cave_key(score.fingerprint), score)
    for level_id, entry in attempts.items():
        attempt = Attempt(*_fields(entry, fingerprint=str, moves=str, hints=int))
        earlier = _checked(entry.get("earlier", ""), str)
        key = cave_key(attempt.fingerprint) if level_id.startswith(_BY_NAME) else level_id
        progress.attempts[key] = attempt._replace(earlier=earlier)
    return progress


def with_scores_of(content: Content, backup: Content) -> Content:
    """`content` itself, unless the backup has a score that it lacks, or a better one."""
    own = decode(content)
    whole = Progress(scores=decode(backup).scores).followed_by(own)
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
