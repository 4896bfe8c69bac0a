import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import TEXTBOOK

import ninefold.gym
from ninefold import Game, Generator

NAME = "ninefold/Sudoku-v0"
SYMBOLS = ".123456789"


@pytest.mark.parametrize(
    "options",
    [{}, {"size": 4, "lives": 3}, {"size": 6, "variant": "killer"}, {"variant": "twin"}],
)
def test_it_passes_the_checker_of_gymnasium(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, **options).unwrapped)


def test_the_episodes_have_the_puzzles_of_the_seed_and_a_solve_earns_one():
    env = gymnasium.make(NAME, level="easy", render_mode="ansi")
    for number, puzzle in enumerate(Generator(7, level="easy")[:6]):
        digits, _ = env.reset(seed=None if number else 7)
        assert (digits == np.asarray(puzzle)).all() and env.unwrapped.puzzle == puzzle
        assert env.render() == str(Game(puzzle))
        steps = [env.step(it * 9 + int(puzzle.solution[it]) - 1) for it in np.where(digits == 0)[0]]
        assert sum(step[1] for step in steps) == pytest.approx(1)
        assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
        assert steps[-1][4]["is_success"] and not steps[-1][4]["action_mask"].any()


class PlainEpisode:
    """The same game, played through `Game`."""

    def __init__(self, puzzle):
        self.puzzle, self.game, self.lives, self.tried = puzzle, Game(puzzle), 2, set()

    def mask(self):
        cells = [self.game.candidates(cell // 6 + 1, cell % 6 + 1) for cell in range(36)]
        return [it % 6 + 1 in cells[it // 6] and it not in self.tried for it in range(216)]

    def is_over(self):
        return self.lives == 0 or self.game.state().is_solved

    def step(self, action):
        cell, digit = action // 6, action % 6 + 1
        is_right = self.puzzle.solution[cell] == str(digit)
        if is_right and self.game.place(cell // 6 + 1, cell % 6 + 1, digit):
            return 1 / self.puzzle.clues.count(".")
        self.lives -= 1
        self.tried.add(action)
        return 0


@pytest.mark.parametrize("variant", ["x", "killer", "odd-even"])
def test_the_vector_steps_as_plain_games_do(variant):
    options, random = {"size": 6, "variant": variant, "level": "easy"}, np.random.default_rng(1)
    envs, puzzles = gymnasium.make_vec(NAME, 3, lives=2, **options), iter(Generator(5, **options))
    assert isinstance(envs, ninefold.gym.SudokuVectorEnv)
    envs.reset(seed=5)
    plain, ends = [PlainEpisode(next(puzzles)) for _ in range(3)], set()
    for _ in range(120):
        actions, rewards = [], []
        for position, episode in enumerate(plain):
            cell = episode.game.state().entries.find(".")
            right = max(cell, 0) * 6 + int(episode.puzzle.solution[cell]) - 1
            actions.append(right if random.random() < 0.93 else int(random.integers(216)))
            if episode.is_over():
                ends.add(episode.game.state().is_solved)
                plain[position] = PlainEpisode(next(puzzles))
            rewards.append(0 if episode.is_over() else episode.step(actions[-1]))
        seen, earned, are_over, _, info = envs.step(actions)
        assert seen in envs.observation_space
        if variant != "x":
            assert list(seen["rules_text"]) == [episode.puzzle.rules_text for episode in plain]
            seen = seen["digits"]
        boards = ["".join(SYMBOLS[digit] for digit in row) for row in seen]
        assert boards == [episode.game.state().entries for episode in plain]
        assert (list(earned), list(are_over)) == (rewards, [it.is_over() for it in plain])
        assert info["action_mask"].tolist() == [episode.mask() for episode in plain]
    assert ends == {False, True}


def test_no_episode_has_an_excluded_puzzle():
    test = Generator(3, size=6)[:2]
    env = ninefold.gym.SudokuEnv(size=6, exclude=test)
    env.reset(seed=3)
    assert env.puzzle == Generator(3, size=6, exclude=test)[0] not in test


def test_a_puzzle_of_ones_own_must_have_the_environments_rules():
    env = ninefold.gym.SudokuEnv()
    assert (env.reset(options={"puzzle": TEXTBOOK})[0][:2] == [5, 3]).all()
    twin = copy.deepcopy(env)
    assert env.step(2 * 9 + 3)[0][2] == 4 and twin.step(0)[0][2] == 0
    for other in (Generator(1, variant="x")[0], Generator(1, size=4)[0]):
        with pytest.raises(ValueError, match="another board or other rules"):
            env.reset(options={"puzzle": other})


def test_a_wrong_call_raises_its_cause():
    env, envs = ninefold.gym.SudokuEnv(size=4), ninefold.gym.SudokuVectorEnv(2, size=4)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(), envs.reset()
    for call, error, cause in [
        (lambda: env.step(64), ValueError, "0 to 63, not 64"),
        (lambda: env.step(1.5), TypeError, "whole number"),
        (lambda: envs.step([0, -1]), ValueError, "not -1"),
        (lambda: envs.step([0]), ValueError, "2 whole numbers"),
        (lambda: envs.reset(seed=[1, 2]), TypeError, "seed must be a whole number"),
        (lambda: ninefold.gym.SudokuEnv(seed=1), TypeError, "seed of reset"),
        (lambda: ninefold.gym.SudokuEnv(levle="easy"), TypeError, "did you mean 'level'"),
    ]:
        with pytest.raises(error, match=cause):
            call()
