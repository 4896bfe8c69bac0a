"""The result of work on a set."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

USUAL_CELLS = 81

#: Texts, or the name of a type with two buffers.
_Column = list[str | None] | tuple[str, bytearray, bytearray]


class _Copied:
    """A table's rows, taken out of Rust so that they pickle."""

    def __init__(self, rows: "_core.Rows | _Copied") -> None:
        self._length = len(rows)
        self._columns = {name: (rows.column(name), rows.strings(name)) for name in rows.names()}

    def __len__(self) -> int:
        return self._length

    def names(self) -> list[str]:
        return list(self._columns)

    def column(self, name: str) -> _Column:
        return self._get(name)[0]

    def strings(self, name: str) -> list[str | None]:
        return list(self._get(name)[1])

    def arrow_stream(self) -> object:
        return _core.arrow_stream(
            [
                (name, column[0] if isinstance(column, tuple) else "text", texts)
                for name, (column, texts) in self._columns.items()
            ]
        )

    def _get(self, name: str) -> tuple[_Column, list[str | None]]:
        if name not in self._columns:
            raise KeyError(f'no column "{name}": there are {", ".join(self._columns)}')
        return self._columns[name]


class Table:
    """Named columns, each of which is an array.

    `puzzle` and `solution` are uint8 of shape (N, cells), with 0 for a blank, and all zeros in a
    row that has no grid. Grids of several sizes make an array of arrays. A column of numbers or
    truth values is a masked array if some are missing, and text is an array of objects.

    pandas, Polars and pyarrow take a table through the Arrow stream interface, with its grids as
    text: `pandas.DataFrame.from_arrow(table)`, `polars.DataFrame(table)`, `pyarrow.table(table)`.
    Polars must be 1.3 or later. A loop gives each row as a dict, again with grids as text.
    `pandas.DataFrame(table)` uses that. Tables pickle.
    """

    def __init__(self, rows: _core.Rows | _Copied) -> None:
        self._rows = rows
        self._arrays: dict[str, NDArray[Any]] = {}

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return self._rows.names()

    def keys(self) -> list[str]:
        """The names of the columns, so that `dict(table)` gives them all."""
        return self.columns

    def strings(self, name: str) -> list[str | None]:
        """A column as the command would write it, with None for a missing value."""
        return self._rows.strings(name)

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        names = self.columns
        rows = zip(*map(self._values, names), strict=True)
        return (dict(zip(names, row, strict=True)) for row in rows)

    def __contains__(self, name: object) -> bool:
        return name in self.columns

    def __getitem__(self, name: str) -> NDArray[Any]:
        if not isinstance(name, str):
            raise TypeError(f"a table is indexed by a column's name, not by {type(name).__name__}")
        if name not in self._arrays:
            self._arrays[name] = self._array(name)
        return self._arrays[name]

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._rows.arrow_stream()

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (_Copied(self._rows),)

    def __repr__(self) -> str:
        return f"<ninefold.Table of {len(self):,} rows: {', '.join(self.columns)}>"

    def _values(self, name: str) -> list[Any]:
        array = self[name]
        is_text = array.ndim > 1 or array.dtype == object
        return self.strings(name) if is_text else list(array.tolist())

    def _array(self, name: str) -> NDArray[Any]:
        column = self._rows.column(name)
        if isinstance(column, list):
            return np.array(column, dtype=object)
        kind, values, more = column
        if kind == "grid":
            return self._grids(name, np.frombuffer(values, np.uint8), np.frombuffer(more, np.int64))
        array, missing = np.frombuffer(values, kind), np.frombuffer(more, bool)
        return np.ma.MaskedArray(array, missing) if missing.any() else array

    def _grids(self, name: str, digits: NDArray[Any], lengths: NDArray[Any]) -> NDArray[Any]:
        has_grid = lengths > 0
        width = int(lengths.max(initial=0))
        if width == 0:
            puzzles = self["puzzle"] if name != "puzzle" and "puzzle" in self.columns else digits
            width = puzzles.shape[1] if puzzles.ndim == 2 else USUAL_CELLS
        if len(digits) == len(lengths) * width:
            return digits.reshape(-1, width)
        if len(digits) == has_grid.sum() * width:
            grids = np.zeros((len(lengths), width), np.uint8)
            grids[has_grid] = digits.reshape(-1, width)
            return grids
        return np.fromiter(np.split(digits, lengths.cumsum()[:-1]), object, len(lengths))
