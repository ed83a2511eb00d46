"""A search that knows the four rules and none of the techniques, run by clingo.

It learns from each dead end, so it settles large, sparse grids on which backtracking stalls.
"""

from resonance_cave.corral.model import QUESTION, Cells, Marks, Pulse, Puzzle

_PULSE_SECONDS = 0.02

_RULES = """
#defined given/1. #defined number/2. #defined marked_rock/1.
square((X,Y)) :- X = 0..width-1, Y = 0..height-1.
way(0,-1; 1,0; 0,1; -1,0).
next((X,Y),(X+A,Y+B)) :- square((X,Y)), way(A,B), square((X+A,Y+B)).
edge((X,Y)) :- square((X,Y)), way(A,B), not square((X+A,Y+B)).

{ rock(S) } :- square(S), not given(S).
:- marked_rock(S), not rock(S).

{ root(S) : square(S) } = 1 :- not given(_).
joined(S) :- root(S), not rock(S).
joined(T) :- joined(S), next(S,T), not rock(T).
:- square(S), not rock(S), not joined(S).
:- root(S), rock(S).

free(S) :- edge(S), rock(S).
free(T) :- free(S), next(S,T), rock(T).
:- rock(S), not free(S).

sees(S,A,B,0) :- number(S,_), way(A,B).
sees((X,Y),A,B,D+1) :- sees((X,Y),A,B,D), number((X,Y),N), D < N,
    T = (X+A*(D+1),Y+B*(D+1)), square(T), not rock(T).
:- number(S,N), #count { A,B,D : sees(S,A,B,D), D > 0 } != N-1.

% Rules 2 and 3 imply this one, but the search is far quicker for being told.
:- rock((X,Y)), A = (-1;1), rock((X+A,Y+1)), not rock((X+A,Y)), not rock((X,Y+1)).

#show rock/1.
"""


def _facts(puzzle: Puzzle, marks: Marks) -> str:
    cave = sorted(marks.cave.union(puzzle.clues))
    lines = [f"#const width={puzzle.width}. #const height={puzzle.height}."]
    lines += (f"root({cell})." for cell in cave[:1])
    lines += (f"given({cell})." for cell in cave)
    lines += (f"marked_rock({cell})." for cell in sorted(marks.rock))
    lines += (f"number({cell},{n})." for cell, n in puzzle.clues.items() if n != QUESTION)
    return "\n".join(lines)


def find_answers(
    puzzle: Puzzle, marks: Marks, wanted: int, dead_ends: int, pulse: Pulse
) -> tuple[list[Cells], bool]:
    """Up to `wanted` answers, and whether the search ended within its budget of `dead_ends`."""
    import clingo  # Most puzzles never need it, and it is slow to load.

    control = clingo.Control(
        [f"--models={wanted}", f"--solve-limit={dead_ends}", "--project", "--warn=none"]
    )
    control.add(_RULES + _facts(puzzle, marks))
    control.ground([("base", [])])
    answers: list[Cells] = []
    with control.solve(yield_=True, async_=True) as search:
        while True:
            search.resume()
            while not search.wait(_PULSE_SECONDS):
                pulse()
            model = search.model()
            if model is None:
                return answers, len(answers) == wanted or search.get().exhausted
            pairs = (symbol.arguments[0].arguments for symbol in model.symbols(shown=True))
            answers.append(frozenset((x.number, y.number) for x, y in pairs))
