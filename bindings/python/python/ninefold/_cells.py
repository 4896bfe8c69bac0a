"""From strings, lists, arrays and a data frame's columns to the text that the reader takes."""

import json
import math
from collections.abc import Iterable, Mapping, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

#: A byte for each digit with the width of a row, or one text for each row.
Cells = tuple[bytes, int] | list[str]

#: The highest digit of a board, by its number of cells.
SIZES = _core.overlapping_sizes() | {size * size: size for size in (4, 5, 6, 7, 8, 9, 12, 16, 25)}


def length(cells: Cells) -> int:
    return len(cells) if isinstance(cells, list) else len(cells[0]) // cells[1]


def items(name: str, value: Any) -> list[Any]:
    """The elements of a list, or of a column of pandas, Polars or pyarrow."""
    for method in ("to_pylist", "to_list"):
        if hasattr(value, method):
            return list(getattr(value, method)())
    if isinstance(value, bytes | Mapping | set) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be text, a list or an array, not {type(value).__name__}")
    if isinstance(value, Sized):
        len(value)  # A generator without a count raises here, and would never end below.
    return list(value)


def is_missing(value: object) -> bool:
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ == "NAType"


def texts(name: str, value: Any, count: int) -> list[str]:
    """A column of so many texts, from one for all rows or one for each."""
    if isinstance(value, str):
        return [value] * count
    return [item if isinstance(item, str) else text(item) for item in items(name, value)]


def text(value: Any) -> str:
    """One value of a table, with a list, an array or a dict as JSON."""
    if is_missing(value):
        return ""
    if isinstance(value, list | tuple | dict | np.ndarray):
        return json.dumps(value, default=_plain, skipkeys=True)
    return str(value)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def grids(name: str, value: Any) -> Cells:
    """One grid or many, as text or as digits."""
    if isinstance(value, str):
        return [value]
    is_column = hasattr(value, "to_pylist") or hasattr(value, "to_list")
    if hasattr(value, "__array__") and not is_column:
        array = np.asarray(value)
        if array.dtype.kind not in "OSUT":
            return _packed(name, array)
        value = array.astype(str) if array.dtype.kind == "S" else array
    rows = items(name, value)
    if any(isinstance(row, str) for row in rows) or all(map(is_missing, rows)):
        return [one_grid(f"{name}[{index}]", row) for index, row in enumerate(rows)]
    try:
        array = np.asarray(rows)
    except ValueError:  # The grids differ in size, or some are missing.
        return [one_grid(f"{name}[{index}]", row) for index, row in enumerate(rows)]
    return _packed(name, array)


def one_grid(name: str, row: Any) -> str:
    if isinstance(row, str):
        return row
    if is_missing(row):
        return ""
    digits, width = _packed(name, np.asarray(row))
    if len(digits) != width:
        raise ValueError(f"{name} must be one grid, not {len(digits) // width}")
    return _core.spelled(digits)


def _packed(name: str, array: NDArray[Any]) -> tuple[bytes, int]:
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold text or whole numbers, not {array.dtype}")
    rows = as_rows(name, array)
    size = SIZES[rows.shape[1]]
    if rows.size and not 0 <= rows.min() <= rows.max() <= size:
        row, cell = np.argwhere((rows < 0) | (rows > size))[0]
        raise ValueError(
            f"{name} has {rows[row, cell]} in cell {cell} of grid {row}, "
            f"but the digits are 1 to {size}, with 0 for a blank"
        )
    return rows.astype(np.uint8, copy=False).tobytes(), rows.shape[1]


def as_rows(name: str, array: NDArray[Any]) -> NDArray[Any]:
    """The array with one grid in each row."""
    shape = array.shape
    is_square = len(shape) >= 2 and shape[-1] == shape[-2] == SIZES.get(shape[-1] ** 2)
    # Sixteen 4x4 grids have the shape of one 16x16, but never its high digits.
    is_batch = len(shape) == 2 and shape[1] in SIZES
    if is_square and is_batch:
        is_batch = bool(array.max() <= SIZES[shape[1]])
    if is_batch or (len(shape) == 1 and shape[0] in SIZES):
        return array.reshape(-1, shape[-1])
    if is_square and len(shape) <= 3:
        return array.reshape(-1, shape[-1] ** 2)
    raise ValueError(
        f"{name} has shape {shape}: give (N, 81) or (N, 9, 9), or the like for another size"
    )
