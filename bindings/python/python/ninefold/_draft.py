"""An unfinished puzzle."""

import json
import warnings
from typing import Any, NamedTuple

from . import _core
from ._arguments import optional_whole, whole
from ._input import source
from ._puzzle import Stated


class Count(NamedTuple):
    """How many solutions were found. Unless the count `is_exact`, there may be more."""

    status: str
    solutions: int
    is_exact: bool


class Explained(NamedTuple):
    """The steps that a draft allows, the digits after them, and why logic stops there."""

    steps: list[dict[str, Any]]
    entries: str
    text: str


class Draft(Stated):
    """Clues and rules that may have any number of solutions.

    It takes what `Puzzle` does, and a `Puzzle` too. To complete it, give it to a `Generator` as its
    `draft`. Each search gives up after `budget` nodes, which by default is a few seconds' work.
    """

    _NAME = "Draft"

    def __init__(self, clues: Any, **options: Any) -> None:
        self._core = _core.Draft(source(clues, options, "clues").core())
        self._state(self._core.clues(), self._core.rules())
        if self._core.warning:
            warnings.warn(self._core.warning, _core.RowWarning, stacklevel=2)

    def count(self, limit: int = 1000, *, budget: int | None = None) -> Count:
        """Counts the solutions, up to `limit`."""
        return Count(*self._core.count(whole("limit", limit, 1), optional_whole("budget", budget)))

    def candidates(self, *, budget: int | None = None) -> list[list[int]]:
        """For each cell, the digits that it has in some solution."""
        found = self._core.candidates(optional_whole("budget", budget))
        if found is None:
            raise _core.PuzzleError("the search for the true candidates gave up")
        return found

    def spare(self, *, budget: int | None = None) -> list[str]:
        """Each clue and rule that could be removed alone, with no change to the solutions.

        A clue is written `marks 5 r1c2`. A `RowWarning` names any on which the search gave up.
        """
        spare, unsettled = self._core.spare(optional_whole("budget", budget))
        if unsettled:
            message = f"the search gave up on whether these are spare: {'; '.join(unsettled)}"
            warnings.warn(message, _core.RowWarning, stacklevel=2)
        return spare

    def clash(self, *, budget: int | None = None) -> list[str] | None:
        """A smallest set of clues and rules that has no solution, or None if there is one."""
        found = self._core.clash(optional_whole("budget", budget))
        if found is None and self.count(1, budget=budget).solutions == 0:
            raise _core.PuzzleError("the search for the clash gave up")
        return found

    def explain(self, *, language: str = "en") -> Explained:
        """The steps that hold in every solution. It raises `PuzzleError` if there is none."""
        return Explained(*json.loads(self._core.explain(language)))

    def link(self, *, title: str = "", author: str = "") -> str:
        """A link that opens it in SudokuPad."""
        return self._core.link(title, author)

    def drawing(self) -> str:
        """The grid in lines of text, for a terminal."""
        return self._core.drawing()

    def svg(self) -> str:
        """The grid as SVG."""
        return self._core.picture(None).decode()

    def png(self, *, dpi: int = 300) -> bytes:
        """The grid as PNG."""
        return self._core.picture(whole("dpi", dpi, 10, 4800))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __setstate__(self, state: tuple[str, dict[str, str]]) -> None:
        self._core = _core.Draft(source(*state).core())
        self._state(self._core.clues(), self._core.rules())
