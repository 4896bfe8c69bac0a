"""A fast, reproducible Sudoku generator, solver and grader.

>>> import ninefold
>>> puzzles, solutions = ninefold.Generator("train", level="hard").arrays(0, 100)
>>> bool((ninefold.solve(puzzles)["solution"] == solutions).all())
True
"""

import importlib
from types import ModuleType

from ._core import VERSION as __version__
from ._core import GenerateError, PrintError, PuzzleError, ReadError, RowWarning
from ._draft import Count, Draft, Explained
from ._game import Game, GameState
from ._generator import Generator
from ._print import book, pdf
from ._puzzle import Grade, Puzzle, Rated
from ._sets import dedupe, disguise, fingerprints, grade, overlap, read, score, solve
from ._table import Table

__all__ = [
    "Count",
    "Draft",
    "Explained",
    "Game",
    "GameState",
    "GenerateError",
    "Generator",
    "Grade",
    "PrintError",
    "Puzzle",
    "PuzzleError",
    "Rated",
    "ReadError",
    "RowWarning",
    "Table",
    "__version__",
    "book",
    "dedupe",
    "disguise",
    "fingerprints",
    "grade",
    "overlap",
    "pdf",
    "read",
    "score",
    "solve",
]


def __getattr__(name: str) -> ModuleType:
    # These need packages that are optional and slow to import, so each waits until it is named.
    if name in ("gym", "ray"):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
