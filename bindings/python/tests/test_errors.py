import numpy as np
import pytest
from support import TEXTBOOK

import ninefold
from ninefold import Generator, Puzzle, PuzzleError, solve

BLANK = np.zeros((2, 81), int)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Generator(1, levle="hard"), TypeError, "'levle': did you mean 'level'"),
        (lambda: Generator(1, level="tough"), ValueError, "level: .*tough"),
        (lambda: Generator(1, clues=16), ValueError, "17"),
        (lambda: Generator(1, size=2**70), ValueError, "size"),
        (lambda: Generator(1.5), TypeError, "seed"),
        (lambda: Generator(1)[-1], IndexError, "-1"),
        (lambda: Generator(1, count=2)[2], IndexError, "2"),
        (lambda: Generator(1)["a"], TypeError, "index"),
        (lambda: len(Generator(1)), TypeError, "count"),
        (lambda: Generator(1).arrays(5, 2), ValueError, "stop"),
        (lambda: Generator(1).arrays(0, 2**62), MemoryError, "batches"),
        (lambda: Generator(1).arrays(0, 1, threads=0), ValueError, "threads"),
        (lambda: Generator(1).batches(8, shard=(2, 2)), ValueError, "rank"),
        (lambda: Generator(1).table(0, 1, columns="efort"), ValueError, "efort"),
        (lambda: Generator(1, clues=18, budget=5)[0], ninefold.GenerateError, "budget"),
        (lambda: Generator(1, exclude=["?"]), PuzzleError, "row:0"),
        (lambda: solve(np.zeros((3, 80), int)), ValueError, r"shape \(3, 80\)"),
        (lambda: solve(BLANK.astype(float)), TypeError, "float64"),
        (lambda: solve(BLANK + 10), ValueError, "10 in cell 0 of grid 0"),
        (lambda: solve(BLANK - 1), ValueError, "-1 in cell 0"),
        (lambda: solve(BLANK + 257), ValueError, "257"),
        (lambda: solve([int("1" * 81)]), TypeError, "text or whole numbers"),
        (lambda: solve(Generator(1)), TypeError, "no end"),
        (lambda: solve(None), TypeError, "NoneType"),
        (lambda: solve({"quiz": []}), KeyError, "no column 'puzzle'"),
        (lambda: solve(BLANK, varient="x"), TypeError, "varient"),
        (lambda: solve(BLANK, variant="y"), ValueError, "not a variant"),
        (lambda: solve(BLANK, regions=["1"]), ValueError, "2 puzzles, but 1 regions"),
        (lambda: solve("trian.csv"), FileNotFoundError, "trian.csv"),
        (lambda: solve(BLANK)["effort"], KeyError, "effort"),
        (lambda: ninefold.score(BLANK, BLANK[:1]), ValueError, "1 answers"),
        (lambda: ninefold.disguise(BLANK, BLANK, seed=1), PuzzleError, "several"),
        (lambda: ninefold.disguise([TEXTBOOK], ["1" * 81], seed=1), PuzzleError, "solution"),
        (lambda: ninefold.overlap([TEXTBOOK], ["?"]), PuzzleError, "row:0"),
        (lambda: ninefold.pdf(TEXTBOOK, per_page=3), ninefold.PrintError, "1, 2, 4 or 6"),
        (lambda: ninefold.pdf(Puzzle(TEXTBOOK).solution), PuzzleError, "no blanks"),
        (lambda: Puzzle("55" + TEXTBOOK[2:]), PuzzleError, "r1c1"),
        (lambda: Puzzle([TEXTBOOK] * 2), ValueError, "one grid"),
        (lambda: Puzzle(TEXTBOOK).hint("12"), ValueError, "2 cells"),
    ],
)
def test_a_mistake_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_rules_that_first_appear_late_in_a_file_are_not_lost(tmp_path):
    killer = Generator(1, variant="killer", size=4)[0]
    (link,) = solve(killer, columns="link")["link"]
    path = tmp_path / "late.txt"
    path.write_text(f"{TEXTBOOK}\n" * 600 + link)
    assert ninefold.read(path)["constraints"][-1] == killer.constraints
