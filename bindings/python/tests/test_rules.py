"""A puzzle never loses its rules on the way in or out."""

import json
from pathlib import Path

import pandas
import polars
import pyarrow
import pytest
from support import TEXTBOOK

import ninefold
from ninefold import Generator

SMALL = "1..4....2..3.3.2"
KILLERS = Generator(1, variant="killer", size=6, count=3)


def test_the_constraints_keyword_is_obeyed():
    killer = KILLERS[0]
    assert ninefold.Puzzle(killer.clues, constraints=killer.constraints) == killer
    assert ninefold.solve(SMALL, constraints="cage 3 r1c2 r1c3")["status"][0] == "none"
    with pytest.raises(ninefold.PuzzleError):
        ninefold.pdf(SMALL, constraints="cage 3 r1c2 r1c3")


def test_a_keyword_adds_to_the_rules_of_a_table():
    found = ninefold.solve(KILLERS.table(), constraints="marks 123456 r1c1")
    assert found.strings("solution") == KILLERS.table().strings("solution")
    assert all(text.endswith("; marks 123456 r1c1") for text in found.strings("constraints"))


@pytest.mark.parametrize("variant", ["killer", "jigsaw", "thermo"])
def test_arrays_refuse_puzzles_with_rules_of_their_own(variant):
    generator = Generator(1, variant=variant, size=6, count=2)
    for call in (generator.arrays, lambda: generator.batches(1)):
        with pytest.raises(ValueError, match="use table"):
            call()
    table = generator.table(columns="link,solution")
    with pytest.raises(ValueError, match="move too"):
        ninefold.disguise(table.strings("link"), table["solution"], seed=1)


@pytest.mark.parametrize("frame", [dict, pandas.DataFrame, polars.DataFrame, pyarrow.table])
def test_cages_in_any_column_of_a_frame_are_obeyed(frame):
    def cage(rule):
        _, total, *cells = rule.split()
        return {"sum": int(total), "cells": [[int(c[1]) - 1, int(c[3]) - 1] for c in cells]}

    areas = [[cage(rule) for rule in killer.constraints.split("; ")] for killer in KILLERS]
    found = ninefold.solve(frame({"id": [1, 2, 3], "puzzle": ["." * 36] * 3, "areas": areas}))
    assert found.strings("constraints") == [killer.constraints for killer in KILLERS]


def test_rules_that_come_late_get_their_columns():
    rows = [{"puzzle": SMALL}] * 600 + [
        {"puzzle": k.clues, "constraints": k.constraints} for k in KILLERS
    ]
    Path("joined.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = ninefold.read("joined.jsonl")
    assert found.strings("constraints")[599:] == [None, *(k.constraints for k in KILLERS)]
    assert set(found["status"]) == {"unique"}


def test_the_warnings_of_the_command_are_raised():
    with pytest.warns(ninefold.RowWarning, match="count from 0") as caught:
        ninefold.solve(TEXTBOOK.replace("9", "0"))
    assert caught[0].filename == __file__


def test_a_prompt_has_the_rules_and_its_answer_is_scored():
    killers = ninefold.Generator(1, variant="killer", size=6, count=2)
    table, puzzle = killers.table(columns="rules_text,prompt"), killers[1]
    assert (table["rules_text"][1], table["prompt"][1]) == (puzzle.rules_text, puzzle.prompt)
    for cage in puzzle.constraint_list():
        assert f"- {cage['number']}: {cage['text'].split(' ', 2)[2]}\n" in puzzle.prompt
    answer = f"{puzzle.prompt}\n<answer>{puzzle.solution}</answer>"
    assert list(ninefold.score([puzzle] * 2, [answer, puzzle.prompt])["correct"]) == [True, False]


def test_constraints_are_added_to_the_rows_of_a_file(tmp_path):
    (tmp_path / "small.txt").write_text("1..4....2..3.3.2\n")
    found = ninefold.solve("small.txt", constraints="cage 3 r1c2 r1c3")
    assert (found["status"][0], found["constraints"][0]) == ("none", "cage 3 r1c2 r1c3")
