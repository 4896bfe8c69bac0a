"""One puzzle."""

import json
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _cells, _core
from ._arguments import whole
from ._input import source
from ._picture import picture_options


class Grade(NamedTuple):
    """How hard a puzzle feels. On a 9x9 the effort is roughly a practised player's seconds."""

    effort: int
    level: str


class Rated(NamedTuple):
    """Ratings on the Sudoku Explainer scale, named as their columns are."""

    se: float
    se_pearl: float
    se_diamond: float
    technique: str | None
    techniques: list[str]


class Stated:
    """What a puzzle and a draft share: `clues`, `variant`, `regions` and `constraints`, as text."""

    _NAME: ClassVar[str]

    def _state(self, clues: str, rules_json: str) -> None:
        rules: dict[str, str] = json.loads(rules_json)
        self.clues, self.variant = clues, rules["variant"]
        self.regions, self.constraints = rules.get("regions", ""), rules.get("constraints", "")

    def _rules(self) -> dict[str, str]:
        rules = {"variant": self.variant, "regions": self.regions, "constraints": self.constraints}
        return {name: text for name, text in rules.items() if text not in ("", "classic")}

    def __str__(self) -> str:
        return self.clues

    def __repr__(self) -> str:
        rules = "".join(f", {name}={text!r}" for name, text in self._rules().items())
        return f"ninefold.{self._NAME}({self.clues!r}{rules})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stated) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __getstate__(self) -> tuple[str, dict[str, str]]:
        return self.clues, self._rules()


class Puzzle(Stated):
    """Clues that have exactly one solution.

    `clues` is text in any layout, a link, or an array of digits. The keywords are those of `solve`,
    such as `variant` and `constraints`. A grid that is not a proper puzzle raises `PuzzleError`.

    `str(puzzle)` is the clues on one line, and `numpy.asarray(puzzle)` their digits. `solution`,
    `variant`, `regions` and `constraints` are text, as the columns of those names have it.
    """

    _NAME = "Puzzle"

    def __init__(self, clues: Any, **options: Any) -> None:
        given = source(clues, options, "clues")
        if not given.paths and given.count() != 1:
            raise ValueError(f"clues must be one grid, not {given.count()}")
        self._adopt(_core.Puzzle(given.core()))

    @classmethod
    def _of(cls, core: _core.Puzzle) -> "Puzzle":
        puzzle = cls.__new__(cls)
        puzzle._adopt(core)
        return puzzle

    def _adopt(self, core: _core.Puzzle) -> None:
        self._core = core
        self._state(core.clues(), core.rules())
        self.solution = core.solution()

    @cached_property
    def grade(self) -> Grade:
        """The effort and the level."""
        return Grade(*self._core.grade())

    @property
    def rules_text(self) -> str:
        """All the rules in plain words, with the cells of each cage and line."""
        return self._core.rules_text()

    @property
    def prompt(self) -> str:
        """The puzzle as a request to a language model, for an answer that `score` reads."""
        return self._core.prompt()

    def constraint_list(self) -> list[dict[str, Any]]:
        """Each constraint with its `index`, `kind`, `number`, `digits`, `cells` and `text`."""
        constraints: list[dict[str, Any]] = json.loads(self._core.constraint_list())
        return constraints

    def rate(self) -> Rated:
        """Which techniques the puzzle needs. The hardest puzzles take seconds."""
        return Rated(*json.loads(self._core.rate()))

    def explain(self, *, language: str = "en") -> list[dict[str, Any]]:
        """The whole logical solve, as `ninefold explain --format jsonl` writes it.

        `language` is "en", "de", "fr", "es", "it", "pt" or "nl". The translations are model-made.
        """
        steps: list[dict[str, Any]] = json.loads(self._core.explain(language))
        return steps

    def hint(self, board: Any = None, *, language: str = "en") -> dict[str, Any]:
        """A mistake on the player's board, or else the shortest way to a digit.

        The board is text or an array of digits, and by default just the clues. The result is as
        `ninefold hint --format jsonl` writes it: `text` is the hint, and `stages` leads up to it.
        `language` is as for `explain`.
        """
        text = None if board is None else _cells.one_grid("board", board)
        hint: dict[str, Any] = json.loads(self._core.hint(text, language))
        return hint

    def drawing(self) -> str:
        """The grid in lines of text, for a terminal."""
        return self._core.drawing()

    def svg(self, *, answer: bool = False, **options: Any) -> str:
        """The grid, or its answer, as SVG.

        The options are `symbols`, `title`, `language` and `level_names` as for `pdf`, a `caption`,
        a `width` in millimetres, and a `previous` puzzle whose answer is to stand below.
        """
        return self._picture("svg", 0, answer, options).decode()

    def png(self, *, answer: bool = False, dpi: int = 300, **options: Any) -> bytes:
        """The same as PNG."""
        return self._picture("png", whole("dpi", dpi, 10, 4800), answer, options)

    def pdf(self, *, answer: bool = False, **options: Any) -> bytes:
        """The same as a PDF that is cropped to the picture."""
        return self._picture("pdf", 0, answer, options)

    def _picture(self, kind: str, dpi: int, answer: bool, options: dict[str, Any]) -> bytes:
        previous = options.pop("previous", None)
        if previous is not None and not isinstance(previous, Puzzle):
            raise TypeError(f"previous must be a Puzzle, not {type(previous).__name__}")
        earlier = None if previous is None else previous._core
        return self._core.picture(kind, dpi, answer, earlier, picture_options(options))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.frombuffer(self._core.digits(), np.uint8).astype(dtype or np.uint8)

    def __setstate__(self, state: tuple[str, dict[str, str]]) -> None:
        self._adopt(_core.Puzzle(source(*state).core()))
