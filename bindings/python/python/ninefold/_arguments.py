"""Checks of simple arguments, so that each error names the one at fault."""

import datetime
import difflib
import numbers
import os
from collections.abc import Collection, Iterable, Sequence

#: Indices and counts must fit a signed 64-bit column.
LARGEST = 2**63 - 1
MOST_THREADS = 1024

Seed = str | int | datetime.date


def whole(name: str, value: object, least: int = 0, most: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not least <= int(value) <= most:
        limit = f"at least {least}" if int(value) < least else f"at most {most}"
        raise ValueError(f"{name} must be {limit}, not {value}")
    return int(value)


def optional_whole(name: str, value: object, least: int = 0) -> int | None:
    return None if value is None else whole(name, value, least)


def thread_count(threads: int | None) -> int:
    if threads is not None:
        return whole("threads", threads, 1, MOST_THREADS)
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def seed_text(seed: Seed) -> str:
    """The seed as the command line would have it: 42 is "42", and a date is "2027-01-01"."""
    if isinstance(seed, bool) or not isinstance(seed, str | numbers.Integral | datetime.date):
        raise TypeError(f"seed must be text, a whole number or a date, not {type(seed).__name__}")
    if seed == "":
        raise ValueError("seed must not be empty")
    return str(seed)


def column_names(columns: str | Sequence[str] | None) -> list[str] | None:
    if columns is None:
        return None
    names = columns.split(",") if isinstance(columns, str) else list(columns)
    if not names:
        raise ValueError("columns must name at least one column")
    return names


def check_keywords(given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            near = difflib.get_close_matches(name, known, 1)
            advice = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(known)}"
            raise TypeError(f"unexpected keyword {name!r}: {advice}")
