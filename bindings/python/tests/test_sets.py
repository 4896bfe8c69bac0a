import pickle

import numpy as np
import pandas
import polars
import pyarrow
import pytest
from support import TEXTBOOK, as_text

import ninefold
from ninefold import Generator

GENERATOR = Generator("sets", count=20)
PUZZLES, SOLUTIONS = GENERATOR.arrays()
TEXTS = [str(puzzle) for puzzle in GENERATOR]


@pytest.mark.parametrize(
    "given",
    [
        TEXTS,
        np.array(TEXTS, "S"),
        np.array(TEXTS),
        PUZZLES.astype(">i4").reshape(-1, 9, 9),
        np.asfortranarray(PUZZLES),
        PUZZLES.tolist(),
        list(PUZZLES.reshape(-1, 9, 9)),
        GENERATOR[:],
        GENERATOR,
        pandas.Series(TEXTS, index=range(50, 70)),
        pandas.Series(list(PUZZLES)),
        polars.Series(TEXTS),
        polars.Series(PUZZLES),
        pyarrow.chunked_array([TEXTS[:3], TEXTS[3:]]),
        pandas.DataFrame({"puzzle": TEXTS}),
        polars.DataFrame({"puzzle": TEXTS}),
        pyarrow.table({"puzzle": TEXTS}),
        {"puzzle": PUZZLES},
    ],
    ids=lambda given: type(given).__name__,
)
def test_every_form_of_input_gives_the_same(given):
    assert (ninefold.solve(given)["solution"] == SOLUTIONS).all()


def test_a_square_array_is_one_grid_or_a_batch_by_its_digits():
    small, large = Generator(1, size=4).arrays(0, 16), Generator(1, size=16).arrays(0, 1)
    assert (ninefold.solve(small[0])["solution"] == small[1]).all()
    assert (ninefold.solve(large[0].reshape(16, 16))["solution"] == large[1]).all()


def test_a_bad_row_has_a_status_and_keeps_its_place():
    rows = [TEXTBOOK, None, "# no", "." * 81, "55" + TEXTBOOK[2:], "", TEXTBOOK]
    table = ninefold.grade(rows, columns="status,effort,se,solution,note")
    assert table.strings("status")[:4] == ["unique", "unreadable", "unreadable", "multiple"]
    assert list(table["effort"].mask) == [False] + [True] * 5 + [False]
    assert list(table["solution"].any(axis=1)) == list(~table["se"].mask)
    assert "r1c1" in table["note"][4] and table["note"][0] is None
    assert ninefold.solve("1" * 16)["solution"].shape == (1, 16)
    assert [len(row) for row in ninefold.solve([TEXTBOOK, "." * 16])["puzzle"]] == [81, 16]
    assert len(ninefold.solve([])) == 0 == len(polars.DataFrame(ninefold.grade(PUZZLES[:0])))


def test_data_frames_take_a_table_with_its_types(command):
    table = ninefold.grade([*TEXTS, "none"], se=True)
    expected = command("grade --se", "\n".join(TEXTS))
    assert {name: texts[:-1] for name, texts in as_text(table).items()} == expected
    arrow = pyarrow.table(table)
    assert arrow.schema.field("effort").type == pyarrow.int64() and arrow["se"].null_count == 1
    assert polars.DataFrame(table)["se"].to_list() == arrow["se"].to_pylist()
    assert list(arrow.to_pandas()["puzzle"]) == [*TEXTS, "none"]


def test_disguises_are_the_commands_and_keep_their_shape(command):
    expected = command("disguise --seed 3 --copies 2", "\n".join(TEXTS))
    assert ninefold.disguise(TEXTS, seed=3, copies=2).strings("puzzle") == expected["puzzle"]
    puzzles, solutions = ninefold.disguise(PUZZLES.reshape(-1, 9, 9), SOLUTIONS, seed=3)
    assert puzzles.shape == solutions.shape == (20, 9, 9)
    assert ninefold.score(puzzles, solutions)["correct"].all()
    jigsaws = Generator(1, variant="jigsaw", size=6).table(0, 5)
    assert (ninefold.grade(ninefold.disguise(jigsaws, seed=1))["effort"] == jigsaws["effort"]).all()


def test_answers_are_scored_from_text_and_columns():
    solution = ninefold.Puzzle(TEXTBOOK).solution
    frame = {"puzzle": [TEXTBOOK] * 3, "reply": [f"I get {solution}.", TEXTBOOK, None]}
    table = ninefold.score(frame, answer_column="reply")
    assert list(table["correct"]) == [True, False, False] and list(table["right"]) == [51, 0, 0]


def test_repeats_are_found_in_disguise():
    twins = ninefold.disguise(PUZZLES[:5], seed=1)["puzzle"]
    both = np.concatenate([PUZZLES, twins])
    assert list(ninefold.dedupe(both)["index"]) == list(range(20))
    assert (
        len(ninefold.dedupe(both, exact=True)) == 25 and len(set(ninefold.fingerprints(both))) == 20
    )
    assert list(ninefold.overlap(twins, PUZZLES[3:], by="solution")["index"]) == [0, 1]


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.parquet"])
def test_a_file_keeps_its_columns(name):
    frame = polars.DataFrame({"quiz": TEXTS[:2], "id": ["007", "8"], "n": [1, None], "x": [0.5, 2]})
    {"a.csv": frame.write_csv, "a.jsonl": frame.write_ndjson}.get(name, frame.write_parquet)(name)
    table = ninefold.read(name)
    assert (table["solution"] == SOLUTIONS[:2]).all() and list(table["id"]) == ["007", "8"]
    assert table["n"].tolist() == [1, None] and table["x"].tolist() == [0.5, 2.0]


def test_a_pdf_is_the_commands(tmp_path):
    days = {"puzzle": TEXTS[:2], "day": ["Mo", "Di"]}
    polars.DataFrame(days).write_csv("a.csv")
    words = "ninefold print a.csv --caption day --language de --sort -q -o a.pdf"
    assert ninefold._core.main(words.split()) == 0
    for given in (days, "a.csv"):
        made = ninefold.pdf(given, caption="day", language="de", sort=True)
        assert made == (tmp_path / "a.pdf").read_bytes()
    (tmp_path / "b.toml").write_text("[[section]]\nfile = 'a.csv'")
    with pytest.warns(UserWarning, match="at least 24"):
        assert ninefold.book("b.toml", "b.pdf", cover="c.pdf") == (tmp_path / "b.pdf").read_bytes()
    assert ninefold._core.main(["ninefold", "book", "b.toml", "-qod.pdf", "--cover=e.pdf"]) == 0
    assert (tmp_path / "c.pdf").read_bytes() == (tmp_path / "e.pdf").read_bytes()


def test_symbols_and_blocks_are_the_commands(tmp_path):
    first, second = (ninefold.Generator(seed=1, size=4)[index] for index in range(2))
    (tmp_path / "cats").mkdir()
    for dpi in range(10, 14):
        (tmp_path / f"cats/{dpi}.png").write_bytes(first.png(dpi=dpi))
    (tmp_path / "a.txt").write_text(f"{first}\n{second}\n")
    for flags in ("--cut-outs", "--dates 2027-01-01 --previous-answer --width 6cm"):
        words = f"ninefold print a.txt --symbols cats --level-names none {flags} -q -o a.pdf"
        assert ninefold._core.main(words.split()) == 0
    look = {"symbols": tmp_path / "cats", "level_names": "none"}
    assert ninefold.pdf("a.txt", cut_outs=True, **look) == (tmp_path / "a.pdf").read_bytes()
    block = second.pdf(caption="2027-01-02", previous=first, width=60, **look)
    assert block == (tmp_path / "a-2027-01-02.pdf").read_bytes()
    with pytest.raises(ninefold.PrintError, match="there are 5 letters"):
        first.svg(symbols="shape")
    with pytest.raises(TypeError, match="did you mean 'width'"):
        first.svg(widht=60)


def test_a_table_pickles_with_its_types_and_its_gaps():
    columns = "puzzle,solution,effort,se,minimal,status,note"
    table = ninefold.grade([TEXTBOOK, "no puzzle", "1..4....2..3.3.2"], columns=columns)
    again = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(table))))
    assert (len(again), list(again), as_text(again)) == (3, list(table), as_text(table))
    assert pyarrow.table(again) == pyarrow.table(table)
    assert again["effort"].mask.tolist() == [False, True, False]
    assert again["puzzle"][0].tolist() == table["puzzle"][0].tolist()
    with pytest.raises(KeyError, match="there are puzzle"):
        again["level"]
