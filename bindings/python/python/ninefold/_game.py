"""A puzzle being played."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from . import _core
from ._arguments import whole
from ._puzzle import Puzzle


class GameState(NamedTuple):
    """How a game stands.

    `entries` is the clues and the player's digits, with dots for blanks. `marks` has the pencil
    marks of each cell in reading order. They are the candidates, which hints reason from, if
    `are_marks_filled`, and otherwise the player's own notes.
    """

    entries: str
    marks: list[list[int]]
    are_marks_filled: bool
    is_solved: bool
    can_undo: bool
    can_redo: bool


def _cell(row: int, column: int) -> tuple[int, int]:
    return whole("row", row), whole("column", column)


def _mark(row: int, column: int, digit: int) -> tuple[int, int, int]:
    return *_cell(row, column), whole("digit", digit)


class Game:
    """A puzzle being played, with pencil marks and undo.

    It takes a `Puzzle`, or the arguments of one. Rows and columns count from 1, as in a hint. Each
    move tells whether it changed the board, which a move on a clue never does. A cell or a digit
    that the board lacks raises `ValueError`. `str(game)` draws the board. Games pickle.
    """

    def __init__(self, puzzle: Any, **options: Any) -> None:
        is_ready = isinstance(puzzle, Puzzle) and not options
        self._core = _core.Game((puzzle if is_ready else Puzzle(puzzle, **options))._core)

    @classmethod
    def restore(cls, saved: str) -> "Game":
        """The game that `save` wrote, here or in JavaScript. A damaged one raises `ValueError`."""
        game = cls.__new__(cls)
        game._core = _core.Game.restore(saved)
        return game

    def save(self) -> str:
        """JSON that holds a format version, the puzzle and every move, so that undo still works."""
        return self._core.save()

    def grid(self) -> Puzzle:
        """The clues and their rules."""
        return Puzzle._of(self._core.puzzle())

    def state(self) -> GameState:
        """The digits and the marks on the board."""
        return GameState(*self._core.state())

    def place(self, row: int, column: int, digit: int) -> bool:
        """Enters a digit, and rubs it out from the marks of the cell's peers."""
        return self._core.place(_mark(row, column, digit))

    def erase(self, row: int, column: int) -> bool:
        """Takes the digit out of a cell. An empty cell loses its pencil marks."""
        return self._core.erase(_cell(row, column))

    def toggle_mark(self, row: int, column: int, digit: int) -> bool:
        """Writes a pencil mark in an empty cell, or rubs it out."""
        return self._core.toggle_mark(_mark(row, column, digit))

    def fill_marks(self) -> bool:
        """Gives every empty cell all its candidates as marks. Hints then reason from the marks."""
        return self._core.fill_marks()

    def clear_marks(self) -> bool:
        """Rubs out every mark. Later ones are the player's own notes, which hints do not use."""
        return self._core.clear_marks()

    def apply(self, steps: Iterable[Mapping[str, Any]]) -> bool:
        """Makes the placements and removals of these steps, as one move."""
        if isinstance(steps, Mapping):
            raise TypeError('steps must be a list, such as [hint, *hint["then"]]')
        listed = list(steps)
        place, remove = (
            [_mark(**mark) for step in listed for mark in step[key]] for key in ("place", "remove")
        )
        return self._core.apply(place, remove)

    def restart(self) -> bool:
        """Goes back to the clues. This can be undone like any other move."""
        return self._core.restart()

    def undo(self) -> bool:
        """Takes back the last move."""
        return self._core.undo()

    def redo(self) -> bool:
        """Makes the last undone move again."""
        return self._core.redo()

    def conflicts(self) -> list[list[dict[str, int]]]:
        """The filled cells of each conflict: two peers with one digit, or a broken constraint."""
        conflicts: list[list[dict[str, int]]] = json.loads(self._core.conflicts())
        return conflicts

    def candidates(self, row: int, column: int) -> list[int]:
        """The digits that the entries leave for an empty cell, whatever its pencil marks are."""
        return self._core.candidates(_cell(row, column))

    def hint(self, *, language: str = "en") -> dict[str, Any]:
        """As `Puzzle.hint` for this board, with the `candidates` that it reasons from."""
        told, candidates = self._core.hint(language)
        return {**json.loads(told), "candidates": candidates}

    def __str__(self) -> str:
        return self._core.drawing()

    def __repr__(self) -> str:
        return f"<ninefold.Game at {self.state().entries}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self.restore, (self.save(),)
