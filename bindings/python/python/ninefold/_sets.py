"""Work on whole sets of puzzles."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _cells, _core
from ._arguments import Seed, column_names, optional_whole, seed_text, thread_count, whole
from ._input import Source, column_of, names_of, source
from ._table import Table

Columns = str | Sequence[str] | None


def _job(given: Source, columns: Columns, threads: int | None) -> _core.Job:
    return _core.Job(given.core(), column_names(columns), thread_count(threads))


def solve(
    puzzles: Any,
    *,
    columns: Columns = None,
    limit: int = 2,
    solver: str = "fast",
    budget: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """Solves each grid, and gives `puzzle`, `solution` and `status`, or exactly `columns`.

    `puzzles` may be one grid or many, as text, lists, `Puzzle`s or an array of shape (N, 81) or
    (N, 9, 9). It may also be a data frame's column, a whole table, or the path of a file. A row
    that is no proper puzzle raises nothing: its `status` says so, and the column `note` says why.

    The `options` tell how to read them, in every function that takes puzzles. `variant`, `regions`
    and `constraints` are each one text or one for each row, and a table's own columns give them
    too. `boxes`, `puzzle_column`, `format` and `encoding` are as on the command line.

    Solutions are counted up to `limit`, and a search gives up after `budget` nodes.
    """
    job = _job(source(puzzles, options), columns, threads)
    return Table(job.solve(solver, whole("limit", limit, 1), optional_whole("budget", budget)))


def read(
    *paths: str | os.PathLike[str],
    columns: Columns = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """Reads files of any supported format, with their own columns, a `solution` and a `status`."""
    if not paths:
        raise TypeError("read needs the path of a file")
    return solve([Path(path) for path in paths], columns=columns, threads=threads, **options)


def grade(
    puzzles: Any,
    *,
    se: bool = False,
    columns: Columns = None,
    budget: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """Gives `puzzle`, `clues`, `effort`, `level` and `status` for each row, or exactly `columns`.

    `se` adds the Sudoku Explainer rating and its `technique`. `budget` limits the work of a rating.
    """
    job = _job(source(puzzles, options), columns, threads)
    return Table(job.grade(se, optional_whole("budget", budget)))


def score(
    puzzles: Any,
    answers: Any = None,
    *,
    answer_column: str | None = None,
    columns: Columns = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """Gives `correct`, `right`, `conflicts` and `status` for each answer, or exactly `columns`.

    An answer is digits, or a model's text that has the grid somewhere in it. For a file or a table,
    name its `answer_column` instead. If a puzzle has several solutions, any of them is correct.
    """
    if (answers is None) == (answer_column is None):
        raise TypeError("score needs either answers or answer_column")
    given = source(puzzles, options)
    if answer_column is not None and given.paths:
        given.settings["answer_column"] = answer_column
    else:
        answers = answers if answer_column is None else column_of(puzzles, answer_column)
        given.columns.pop(answer_column or "", None)
        given.add("answer", "answers", _cells.grids("answers", answers))
        given.settings["answer_column"] = "answer"
    table = Table(_job(given, columns, threads).score())
    if "correct" in table.columns and (missing := table.strings("correct").count(None)):
        message = f"{missing} of {len(table)} rows have no puzzle that can be solved, and no score"
        warnings.warn(message, _core.RowWarning, stacklevel=2)
    return table


@overload
def disguise(
    puzzles: Any,
    solutions: None = None,
    *,
    seed: Seed,
    copies: int = 1,
    threads: int | None = None,
    **options: Any,
) -> Table: ...
@overload
def disguise(
    puzzles: Any,
    solutions: NDArray[Any] | Sequence[Any],
    *,
    seed: Seed,
    copies: int = 1,
    threads: int | None = None,
    **options: Any,
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]: ...
def disguise(
    puzzles: Any,
    solutions: Any = None,
    *,
    seed: Seed,
    copies: int = 1,
    threads: int | None = None,
    **options: Any,
) -> Table | tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Makes `copies` random disguises of each puzzle, which depend only on `seed` and its row.

    With `solutions` the result is two arrays, the puzzles and their solutions, and square grids
    stay square. A bad row or a wrong solution then raises `PuzzleError`. Without, it is a table,
    which also has the regions and the constraints that move with the cells.
    """
    given, text, copies = source(puzzles, options), seed_text(seed), whole("copies", copies, 1)
    if solutions is None:
        return Table(_job(given, None, threads).disguise(text, copies, False))
    given.add("solution", "solutions", _cells.grids("solutions", solutions))
    table = Table(_job(given, ["puzzle", "solution"], threads).disguise(text, copies, True))
    shape = () if names_of(puzzles) else tuple(getattr(puzzles, "shape", ()))
    if len(shape) == 3:
        return table["puzzle"].reshape(-1, *shape[1:]), table["solution"].reshape(-1, *shape[1:])
    return table["puzzle"], table["solution"]


def dedupe(
    puzzles: Any,
    *,
    by: str = "puzzle",
    exact: bool = False,
    columns: Columns = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """Keeps the first row of each puzzle, seeing through disguises. `index` tells which rows.

    `by="solution"` takes all puzzles on one grid as the same, and `exact` compares the text alone.
    """
    return Table(_job(source(puzzles, options), columns, threads).dedupe(by, exact))


def overlap(
    a: Any,
    b: Any,
    *,
    by: str = "puzzle",
    exact: bool = False,
    columns: Columns = None,
    threads: int | None = None,
    **options: Any,
) -> Table:
    """The rows of `b` that are also in `a`, compared as by `dedupe`.

    A row that is not a proper puzzle could hide a leak, so it raises `PuzzleError`.
    """
    job = _job(source(b, options, "b"), columns, threads)
    return Table(job.overlap(source(a, options, "a").core(), by, exact))


def fingerprints(
    puzzles: Any,
    *,
    by: str = "puzzle",
    exact: bool = False,
    threads: int | None = None,
    **options: Any,
) -> NDArray[Any]:
    """A text for each row that is equal where `dedupe` sees a repeat, or None if it has no grid."""
    job = _job(source(puzzles, options), None, threads)
    return np.array(job.fingerprints(by, exact), dtype=object)
