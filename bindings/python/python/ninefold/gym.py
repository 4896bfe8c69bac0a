"""Sudoku as a Gymnasium environment. It needs `pip install "ninefold[gym]"`.

Importing this module registers "ninefold/Sudoku-v0", for `gymnasium.make` and `make_vec`.
"""

import secrets
import string
from typing import Any

import numpy as np
from numpy.typing import NDArray

try:
    import gymnasium
except ImportError as error:
    raise ImportError('ninefold.gym needs Gymnasium: pip install "ninefold[gym]"') from error

from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from . import _core
from ._arguments import check_keywords, seed_text, whole
from ._generator import Generator
from ._puzzle import Puzzle

__all__ = ["SudokuEnv", "SudokuVectorEnv"]

#: No generated puzzle's rules take more characters.
LONGEST_RULES = 2**14

Info = dict[str, Any]


class _Boards:
    """What one environment and many share: the spaces, and the episodes as arrays."""

    def __init__(self, lives: int, render_mode: str | None, options: dict[str, Any]) -> None:
        for name in ("seed", "start", "count"):
            if name in options:
                raise TypeError(
                    f"unexpected keyword {name!r}: the seed of reset() picks the puzzles"
                )
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be None or "ansi", not {render_mode!r}')
        self.generator, self._lives = Generator(0, **options), whole("lives", lives, 1)
        request = self.generator._core
        self.cells, self.size = request.cells(), request.size()
        self.shows_rules = request.has_own_rules()
        self.action_space: spaces.Space[Any] = spaces.Discrete(self.cells * self.size)
        self.observation_space: spaces.Space[Any] = spaces.Box(
            0, self.size, (self.cells,), np.uint8
        )
        if self.shows_rules:
            text = spaces.Text(LONGEST_RULES, charset=string.printable)
            self.observation_space = spaces.Dict(digits=self.observation_space, rules_text=text)
        self._episodes: _core.Episodes | None = None

    def seed(self, seed: int | None) -> None:
        """With no seed, the puzzles go on from where they are."""
        if seed is not None or self._episodes is None:
            text = secrets.token_hex(16) if seed is None else seed_text(seed)
            threads = self.generator._thread_count()
            self._episodes = _core.Episodes(self.generator._core, text, self._lives, threads)

    @property
    def episodes(self) -> _core.Episodes:
        if self._episodes is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._episodes

    def step(self, actions: list[int]) -> NDArray[np.float64]:
        return np.frombuffer(self.episodes.step(actions), np.float64)

    def digits(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.episodes.digits(), np.uint8).reshape(-1, self.cells)

    def masks(self) -> NDArray[np.int8]:
        return np.frombuffer(self.episodes.masks(), np.int8).reshape(-1, self.cells * self.size)

    def are_over(self) -> NDArray[np.bool_]:
        return np.frombuffer(self.episodes.are_over(), np.bool_)

    def are_solved(self) -> NDArray[np.bool_]:
        return np.frombuffer(self.episodes.are_solved(), np.bool_)

    def rules_text(self, position: int) -> str:
        return self.episodes.puzzle(position).rules_text() if self.shows_rules else ""


class SudokuEnv(gymnasium.Env[Any, Any]):
    """One puzzle in each episode, to be filled in one digit at a time.

    The `options` are those of `ninefold.Generator`, such as `level` and `exclude`. After
    `reset(seed=7)` the episodes have the puzzles of `Generator(7, **options)`, in order.
    `reset(options={"puzzle": ...})` plays one of your own on the same board.

    An observation is the digits of the board, with 0 for a blank. Where each puzzle has rules of
    its own, as a killer has, it is a dict of those `digits` and the `rules_text`.

    The action `cell * size + digit - 1` tries a digit, where cells count from 0 in reading order.
    A right one is entered, and earns a share of 1 for the whole puzzle. Any other earns 0 and costs
    one of the `lives`. The episode ends when the grid is full or no life is left.

    `info` has `is_success`, and an `action_mask` with 1 for each candidate: a digit of an empty
    cell that no peer holds, and that has not been tried.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, *, lives: int = 1, render_mode: str | None = None, **options: Any) -> None:
        self._boards, self.render_mode = _Boards(lives, render_mode, options), render_mode
        self.action_space = self._boards.action_space
        self.observation_space = self._boards.observation_space
        self._rules_text, self._usual_rules = "", ""

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle of this episode."""
        return Puzzle._of(self._boards.episodes.puzzle(0))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        check_keywords(options or {}, ["puzzle"])
        own = self._fitting(options["puzzle"]) if options else None
        super().reset(seed=seed)
        self._boards.seed(seed)
        if own is None:
            self._boards.episodes.deal(1)
        else:
            self._boards.episodes.start(own._core)
        self._rules_text = self._boards.rules_text(0)
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        number = whole("action", np.asarray(action).item(), -(2**63))
        reward = 0.0 if self._boards.are_over()[0] else float(self._boards.step([number])[0])
        return self._observation(), reward, bool(self._boards.are_over()[0]), False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, under the name that maskable policies look for."""
        return np.asarray(self._boards.masks()[0], np.bool_)

    def render(self) -> Any:
        return self._boards.episodes.drawing(0) if self.render_mode else None

    def _fitting(self, given: Any) -> Puzzle:
        """The user's puzzle, unless its board or rules do not fit the observations."""
        boards = self._boards
        puzzle = given if isinstance(given, Puzzle) else Puzzle(given)
        if boards.shows_rules:
            board = len(puzzle.clues), len(set(puzzle.solution))
            fits = board == (boards.cells, boards.size) and len(puzzle.rules_text) <= LONGEST_RULES
        else:
            self._usual_rules = self._usual_rules or boards.generator[0].rules_text
            fits = puzzle.rules_text == self._usual_rules
        if not fits:
            raise ValueError("the puzzle has another board or other rules than the environment's")
        return puzzle

    def _observation(self) -> Any:
        digits = self._boards.digits()[0]
        return {"digits": digits, "rules_text": self._rules_text} if self._rules_text else digits

    def _info(self) -> Info:
        is_success = bool(self._boards.are_solved()[0])
        return {"action_mask": self._boards.masks()[0], "is_success": is_success}


class SudokuVectorEnv(VectorEnv[Any, Any, Any]):
    """Many of `SudokuEnv` side by side, which all step in one call to Rust.

    After an episode has ended, its next step begins a new one whatever the action is. Each new
    episode takes the next puzzle of the one seed, so another seed gives another set of puzzles.
    """

    metadata = {**SudokuEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, *, lives: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        self._boards, self.render_mode = _Boards(lives, render_mode, options), render_mode
        self.num_envs = whole("num_envs", num_envs, 1)
        self.single_action_space = self._boards.action_space
        self.single_observation_space = self._boards.observation_space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._rules_texts: list[str] = []

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        if options:
            raise TypeError("a vector environment takes no options")
        super().reset(seed=None if seed is None else whole("seed", seed, 0, 2**128))
        self._boards.seed(seed)
        self._boards.episodes.deal(self.num_envs)
        self._rules_texts = [self._boards.rules_text(it) for it in range(self.num_envs)]
        return self._observations(), self._info()

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        boards, numbers = self._boards, np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise ValueError(f"actions must be {self.num_envs} whole numbers")
        renewed = np.flatnonzero(boards.are_over()).tolist() if boards.shows_rules else []
        rewards = boards.step(numbers.tolist())
        for position in renewed:
            self._rules_texts[position] = boards.rules_text(position)
        are_truncated = np.zeros(self.num_envs, np.bool_)
        return self._observations(), rewards, boards.are_over(), are_truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask of each environment."""
        return self._boards.masks().astype(np.bool_)

    def render(self) -> Any:
        drawing = self._boards.episodes.drawing
        return tuple(map(drawing, range(self.num_envs))) if self.render_mode else None

    def _observations(self) -> Any:
        digits = self._boards.digits()
        if self._boards.shows_rules:
            return {"digits": digits, "rules_text": tuple(self._rules_texts)}
        return digits

    def _info(self) -> Info:
        values: Info = {
            "action_mask": self._boards.masks(),
            "is_success": self._boards.are_solved(),
        }
        # Under `_NAME`, Gymnasium's wrappers look for the environments that have a value.
        return values | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in values}


gymnasium.register(
    "ninefold/Sudoku-v0",
    entry_point=f"{__name__}:SudokuEnv",
    vector_entry_point=f"{__name__}:SudokuVectorEnv",
)
