"""The two ways in which a map can fail. `str(error)` names the file and the cause."""

from pathlib import Path

from resonance_cave.gravity.problems import Problem, Severity
from resonance_cave.words.tiled.problems import describe_in_file


class MapError(Exception):
    """`sources` is every file that the map was found to depend on, present or not."""

    def __init__(
        self, path: Path, problems: tuple[Problem, ...], sources: tuple[Path, ...] = ()
    ) -> None:
        super().__init__(path, problems, sources)
        self.path = path
        self.problems = problems
        self.sources = sources or (path,)

    def __str__(self) -> str:
        errors = (problem for problem in self.problems if problem.severity is Severity.ERROR)
        return "\n".join(describe_in_file(self.path, problem) for problem in errors)


class UnreadableMap(MapError):
    """The file is not a map that the game can read. `problems` holds the one cause."""


class FaultyMap(MapError):
    """The map was read, but what is painted on it is not a level."""


class Refusal(Exception):
    """Raised inside this package, where the map's name is not at hand."""

    def __init__(self, code: str, *details: str | int) -> None:
        super().__init__(code, *details)
        self.problem = Problem(Severity.ERROR, code, None, details)
