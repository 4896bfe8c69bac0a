"""Pages and books as PDF."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _cells, _core
from ._arguments import optional_whole, thread_count, whole
from ._input import column_of, source
from ._picture import symbols_text

PathName = str | os.PathLike[str]


def _check_not_input(output: PathName | None, inputs: Iterable[PathName]) -> None:
    if output is not None and os.path.exists(output):
        for path in inputs:
            if os.path.exists(path) and os.path.samefile(path, output):
                raise ValueError(f"{os.fspath(output)} is an input, so it is not overwritten")


def _delivered(made: tuple[bytes, list[str]], output: PathName | None) -> bytes:
    data, messages = made
    for message in messages:
        warnings.warn(message, stacklevel=3)
    if output is not None:
        Path(output).write_bytes(data)
    return data


def pdf(
    puzzles: Any,
    output: PathName | None = None,
    *,
    title: str = "",
    paper: str = "a4",
    per_page: int | None = None,
    language: str = "en",
    caption: str | None = None,
    first_number: int = 1,
    answers: bool = True,
    answers_only: bool = False,
    large_print: bool = False,
    book: bool = False,
    worksheet: bool = False,
    cut_outs: bool = False,
    symbols: PathName | None = None,
    level_names: str | None = None,
    sort: bool = False,
    font: PathName | None = None,
    threads: int | None = None,
    **options: Any,
) -> bytes:
    """Prints puzzles as `ninefold print` does. Gives the PDF, and writes it to any `output`.

    `caption` names a column of the file or the table, and `symbols` may name a folder of pictures.
    A row that is not a proper puzzle raises `PuzzleError`, and a layout that cannot be made
    `PrintError`.
    """
    per_page = optional_whole("per_page", per_page)
    first_number = whole("first_number", first_number, 0, 2**32 - 1)
    arguments = locals()
    settings = {name: arguments[name] for name in _core.print_options() if name != "symbols"}
    given = source(puzzles, options)
    _check_not_input(output, [*given.paths, *([] if font is None else [font])])
    if caption is not None and not given.paths:
        captions = _cells.texts("caption", column_of(puzzles, caption), given.count())
        given.add(caption := "caption", "captions", captions)
    layout = {
        "settings": [(name, str(value)) for name, value in settings.items() if value is not None],
        "symbols": symbols_text(symbols),
        "caption": caption,
        "sort": sort,
        "font": None if font is None else Path(font).read_bytes(),
    }
    return _delivered(_core.pdf(given.core(), layout, thread_count(threads)), output)


def book(
    path: PathName,
    output: PathName | None = None,
    *,
    cover: PathName | None = None,
    threads: int | None = None,
) -> bytes:
    """Makes the book that a book file describes. Gives the PDF, and writes it to any `output`.

    Its wrap-around cover is written to `cover`.
    """
    inputs = _core.book_files(path)
    _check_not_input(output, inputs)
    _check_not_input(cover, inputs)
    if cover is not None and output is not None and Path(cover).resolve() == Path(output).resolve():
        raise ValueError("the book and its cover need two files")
    made, sheet = _core.book(path, cover is not None, thread_count(threads))
    if cover is not None:
        Path(cover).write_bytes(sheet)
    return _delivered(made, output)
