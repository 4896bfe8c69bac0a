"""Whatever a user gives as puzzles, as one input."""

import os
import re
from collections.abc import Mapping, Sized
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from . import _cells, _core
from ._arguments import check_keywords
from ._table import Table

#: The columns that state a puzzle's rules, each of which is also a keyword.
RULES = ("variant", "regions", "constraints")
FOR_FILES = ("format", "encoding")
#: `score` has its own keyword for the answers, and only a command answers line by line.
NO_KEYWORDS = ("answer_column", "line_buffered")
KEYWORDS = (*RULES, *(name for name in _core.read_options() if name not in RULES + NO_KEYWORDS))


@runtime_checkable
class Ruled(Protocol):
    """A `Puzzle` or a `Draft`, which knows its own rules."""

    clues: str
    variant: str
    regions: str
    constraints: str


@dataclass
class Source:
    """Files or columns, in a form that pickles."""

    paths: list[str]
    columns: dict[str, _cells.Cells]
    settings: dict[str, str]

    def core(self) -> _core.Input:
        return _core.Input(self.paths, list(self.columns.items()), list(self.settings.items()))

    def add(self, column: str, name: str, cells: _cells.Cells) -> None:
        """Adds a column that came from the argument of this name."""
        if self.paths:
            raise TypeError(f"{name} cannot go with a file: it must be a column of that file")
        given, count = _cells.length(cells), self.count()
        if given != count:
            raise ValueError(f"there are {count} puzzles, but {given} {name}")
        self.columns[column] = cells

    def add_rules(self, name: str, texts: list[str]) -> None:
        """Adds a keyword's rules to those that the puzzles bring with them."""
        own = self.columns.get(name)
        if isinstance(own, list) and len(own) == len(texts):
            texts = [_joined(name, *both) for both in zip(own, texts, strict=True)]
        self.add(name, name, texts)

    def count(self) -> int:
        return _cells.length(self.columns.get("puzzle", []))


def _stated(name: str, value: Any, count: int) -> list[str]:
    """A table's column as texts. A dict may instead give one value, which every row gets."""
    is_listed = isinstance(value, Sized) and not isinstance(value, str | bytes | Mapping)
    is_shared = not is_listed or (len(value) != count and (count == 1 or name not in RULES))
    return [_cells.text(value)] * count if is_shared else _cells.texts(name, value, count)


def _joined(name: str, own: str, given: str) -> str:
    if name == "constraints" and own != given:
        return "; ".join(filter(None, (own, given)))
    if own not in ("", "classic", given) and given:
        raise ValueError(f"a puzzle has {name} {own!r} already, and cannot also have {given!r}")
    return given or own


def source(puzzles: Any, options: Mapping[str, Any], name: str = "puzzles") -> Source:
    check_keywords(options, KEYWORDS)
    given = {key: value for key, value in options.items() if value is not None}
    rules = {key: given.pop(key) for key in RULES if key in given}
    if isinstance(rules.get("variant"), str):
        given["variant"] = rules.pop("variant")
    settings = {key: boxes_text(value) for key, value in given.items()}
    if paths := _paths(puzzles):
        if isinstance(rules.get("constraints"), str):
            settings["constraints"] = rules.pop("constraints")
        made = Source(paths, {}, settings)
    else:
        for key in FOR_FILES:
            if key in settings:
                raise TypeError(f"{key} is only for files")
        column, stated = _split(puzzles, settings.pop("puzzle_column", "puzzle"))
        grids, own_rules = _with_own_rules(column, name)
        made = Source([], {"puzzle": _cells.grids(name, grids)}, settings)
        for key, value in stated.items():
            made.add(key, key, _stated(key, value, made.count()))
        for key, texts in own_rules.items():
            made.add_rules(key, texts)
    for key, value in rules.items():
        made.add_rules(key, _cells.texts(key, value, made.count()))
    return made


def boxes_text(value: object) -> str:
    """(3, 2) is "3x2". Text stays as it is."""
    return "x".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _is_path(value: object) -> bool:
    if not isinstance(value, str):
        return isinstance(value, os.PathLike)
    # A mistyped name must be a missing file, not an unreadable puzzle.
    is_named = len(value) not in _cells.SIZES and re.fullmatch(r"[^?\n]*\.[a-z]{2,10}", value)
    return bool(is_named) or os.path.isfile(value)


def _paths(value: Any) -> list[str]:
    named = value if isinstance(value, list | tuple) else [value]
    return [os.fspath(path) for path in named] if all(map(_is_path, named)) else []


def names_of(value: Any) -> list[str] | None:
    """The names of a table's columns, or None for what is no table."""
    if isinstance(value, Table | Mapping):
        return list(value.keys())
    names = getattr(value, "column_names", None) or getattr(value, "columns", None)
    return None if names is None else list(names)


def column_of(table: Any, column: str) -> Any:
    names = names_of(table) or []
    if column not in names:
        raise KeyError(f"no column {column!r}: there are {', '.join(map(str, names))}")
    return table.strings(column) if isinstance(table, Table) else table[column]


def _split(value: Any, column: str) -> tuple[Any, dict[str, Any]]:
    """The grids, and the columns that come with them and may state rules."""
    if (names := names_of(value)) is None:
        return value, {}
    others = [key for key in names if isinstance(key, str) and key not in (column, "puzzle")]
    grids = column_of(value, column)
    return grids, {key: column_of(value, key) for key in others if _core.may_state_rules(key)}


def _with_own_rules(value: Any, name: str) -> tuple[Any, dict[str, list[str]]]:
    """The grids, and the rules of those that are a `Puzzle` or a `Draft`."""
    if isinstance(value, Ruled):
        value = [value]
    may_hold_objects = hasattr(value, "to_list") or str(getattr(value, "dtype", "")) == "object"
    if isinstance(value, str) or (hasattr(value, "__array__") and not may_hold_objects):
        return value, {}
    rows = _cells.items(name, value)
    # Testing for a protocol is slow, so it is done once for each type.
    ruled = {kind for kind, row in {type(r): r for r in rows}.items() if isinstance(row, Ruled)}
    if not ruled:
        return rows, {}
    rules = {key: [getattr(r, key) if type(r) in ruled else "" for r in rows] for key in RULES}
    grids = [row.clues if type(row) in ruled else row for row in rows]
    return grids, {key: texts for key, texts in rules.items() if set(texts) - {"", "classic"}}
