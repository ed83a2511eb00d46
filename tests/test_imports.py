"""import-linter compares siblings. This also sees a circle through a package's own __init__."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import resonance_cave

PACKAGE = Path(resonance_cave.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(path):
    """Imports inside functions and for type checking count too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_module_is_in_an_import_circle():
    graph = {name: MODULES.keys() & imported_by(path) for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()
