"""The options of one puzzle's picture."""

import numbers
import os
from typing import Any

from ._arguments import check_keywords

#: Those that are the printer's own settings.
_SETTINGS = ("title", "language", "level_names")


def symbols_text(symbols: str | os.PathLike[str] | None) -> str | None:
    """A path ends in a separator, so that it is never taken for letters."""
    if isinstance(symbols, os.PathLike):
        return os.path.join(symbols, "")
    if symbols is not None and not isinstance(symbols, str):
        raise TypeError(f"symbols must be text or a path, not {type(symbols).__name__}")
    return symbols


def picture_options(options: dict[str, Any]) -> dict[str, object]:
    check_keywords(options, [*_SETTINGS, "symbols", "caption", "width"])
    given = {name: value for name, value in options.items() if value is not None}
    width = given.get("width")
    if width is not None and (isinstance(width, bool) or not isinstance(width, numbers.Real)):
        raise TypeError(f"width must be a number of millimetres, not {type(width).__name__}")
    return {
        "settings": [(name, str(given[name])) for name in _SETTINGS if name in given],
        "symbols": symbols_text(given.get("symbols")),
        "caption": str(given["caption"]) if "caption" in given else None,
        "width": width,
    }
