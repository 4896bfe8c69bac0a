"""Puzzles to order."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import (
    LARGEST,
    Seed,
    check_keywords,
    column_names,
    optional_whole,
    seed_text,
    thread_count,
    whole,
)
from ._draft import Draft
from ._input import Source, boxes_text, source
from ._puzzle import Puzzle
from ._table import Table

Digits = NDArray[np.uint8]

#: Iteration makes at most this many puzzles ahead of the one that is asked for.
MOST_AHEAD = 1024
OWN_KEYWORDS = ("count", "start", "exclude", "exclude_by", "threads")


def _spelled(name: str, value: object) -> str:
    """An option as the command line would have it."""
    if name == "boxes":
        return boxes_text(value)
    if name == "draft":
        return (value if isinstance(value, Draft) else Draft(value))._core.setting()
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, tuple) and len(value) == 2 and name != "level":
        return "..".join("" if end is None else str(end) for end in value)
    if isinstance(value, Mapping):
        return ",".join(f"{_spelled(name, part)} ={count}" for part, count in value.items())
    if isinstance(value, list | tuple):
        return ",".join(_spelled(name, part) for part in value)
    return str(value)


class Generator:
    """The puzzles of a seed. Puzzle `i` is always the same, and is reached at no cost.

    Every option of `ninefold generate` is a keyword: `level`, `effort`, `clues`, `se`, `guesses`,
    `technique`, `symmetry`, `pattern`, `minimal`, `size`, `boxes`, `variant`, `designed`,
    `regions`, `draft` and `budget`. A value is text as on the command line, or a number. A range
    may also be `(low, high)` with both ends included and None for an open one, and a mix may be
    `{"easy": 50, "hard": 20}`. `draft` is a `Draft`, or whatever makes one.

    `start` is the index of the generator's first puzzle. With `count` it ends after so many, and
    otherwise never. No puzzle is one of `exclude`, which is a file or any other puzzles, compared
    by `exclude_by`: "puzzle" or "solution".

    `threads` is all the usable cores by default, and never changes a result. A method that is given
    its own uses that. Generators pickle.
    """

    _threads: int | None = None

    def __init__(
        self,
        seed: Seed,
        *,
        count: int | None = None,
        start: int = 0,
        exclude: Any = None,
        exclude_by: str = "puzzle",
        threads: int | None = None,
        **options: Any,
    ) -> None:
        check_keywords(options, [*_core.request_options(), *OWN_KEYWORDS])
        given = {name: _spelled(name, v) for name, v in options.items() if v is not None}
        self._settings = {"seed": seed_text(seed), **given}
        self._start = whole("start", start)
        self._count = optional_whole("count", count)
        self._exclude: Source | None = None
        if exclude is not None:
            self._exclude = source(exclude, {}, "exclude")
        self._exclude_by = exclude_by
        self._threads = threads
        self._prepare()

    def _prepare(self) -> None:
        excluded = self._exclude.core() if self._exclude else None
        settings = list(self._settings.items())
        self._core = _core.Generator(settings, excluded, self._exclude_by, self._thread_count())

    def _thread_count(self, threads: int | None = None) -> int:
        return thread_count(self._threads if threads is None else threads)

    def _end(self) -> int:
        last = LARGEST - self._start
        return last if self._count is None else min(self._count, last)

    def _indices(self, start: int, stop: int | None) -> tuple[int, int]:
        start = whole("start", start, 0, self._end())
        if stop is None and self._count is None:
            if self._core.implied_count() == 1:
                raise TypeError("stop is needed, since the generator has no count and no mix")
            stop = start + self._core.implied_count()
        stop = self._end() if stop is None else whole("stop", stop, start, self._end())
        return self._start + start, self._start + stop

    def _check_fits_arrays(self) -> None:
        if self._core.has_own_rules():
            variant = self._settings.get("variant", "completed")
            raise ValueError(f"an array would lose the rules of each {variant} puzzle: use table()")

    def reachable_levels(self) -> list[str]:
        """The levels that can be asked for with the other options. A menu should offer these."""
        return self._core.reachable_levels()

    def arrays(
        self, start: int = 0, stop: int | None = None, *, threads: int | None = None
    ) -> tuple[Digits, Digits]:
        """The puzzles and the solutions from `start` up to `stop`, as uint8 of shape (N, cells).

        0 is a blank. An array holds only digits, so this raises `ValueError` where each puzzle has
        regions or constraints of its own, as a jigsaw or a killer has. `table` gives those.
        """
        self._check_fits_arrays()
        both = self._core.digits(*self._indices(start, stop), self._thread_count(threads))
        puzzles, solutions = (np.frombuffer(digits, np.uint8) for digits in both)
        return puzzles.reshape(-1, self._core.cells()), solutions.reshape(-1, self._core.cells())

    def table(
        self,
        start: int = 0,
        stop: int | None = None,
        *,
        columns: str | list[str] | None = None,
        threads: int | None = None,
    ) -> Table:
        """The same puzzles with the columns that the command writes, or with exactly `columns`."""
        indices = self._indices(start, stop)
        return Table(self._core.rows(*indices, column_names(columns), self._thread_count(threads)))

    def batches(
        self, size: int, *, shard: tuple[int, int] = (0, 1), threads: int | None = None
    ) -> Iterator[tuple[Digits, Digits]]:
        """The `arrays` of each `size` puzzles in turn, up to the generator's count or for ever.

        `shard=(rank, world)` takes batch `rank` and then every `world`-th, with ranks from 0. So
        the workers share no puzzle, and together get them all.
        """
        self._check_fits_arrays()
        size, threads, end = whole("size", size, 1), self._thread_count(threads), self._end()
        if not isinstance(shard, tuple | list) or len(shard) != 2:
            raise TypeError("shard must be (rank, world)")
        world = whole("shard's world", shard[1], 1)
        starts = range(whole("shard's rank", shard[0], 0, world - 1) * size, end, world * size)
        return (self.arrays(start, min(start + size, end), threads=threads) for start in starts)

    def _puzzles(self, start: int, stop: int | None) -> list[Puzzle]:
        made = self._core.puzzles(*self._indices(start, stop), self._thread_count())
        return [Puzzle._of(core) for core in made]

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        if isinstance(index, slice):
            if index.step not in (None, 1):
                raise ValueError("a slice of a generator has no step")
            if self._count is None:
                return self._puzzles(index.start or 0, index.stop)
            start, stop, _ = index.indices(self._count)
            return self._puzzles(start, max(start, stop))
        index = whole("index", index, -(2**127), 2**127)
        place = index + self._count if index < 0 and self._count else index
        if not 0 <= place < self._end():
            raise IndexError(f"the generator has no puzzle {index}")
        return self._puzzles(place, place + 1)[0]

    def __iter__(self) -> Iterator[Puzzle]:
        start = 0
        while start < self._end():
            # Batches start small and grow, so that taking a few slow puzzles does not make many
            # more.
            stop = min(start + min(max(start // 4, 1), MOST_AHEAD), self._end())
            yield from self._puzzles(start, stop)
            start = stop

    def __len__(self) -> int:
        if self._count is None:
            raise TypeError("a generator without a count has no end")
        return self._count

    def __bool__(self) -> bool:
        return self._count != 0

    def __repr__(self) -> str:
        own = {"count": self._count, "start": self._start or None, "threads": self._threads}
        given = itertools.chain(self._settings.items(), own.items())
        options = ", ".join(f"{name}={value!r}" for name, value in given if value is not None)
        return f"ninefold.Generator({options}{', exclude=...' if self._exclude else ''})"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_core"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._prepare()
