"""Calls that would lose data, leak a puzzle or mislead."""

import datetime
from pathlib import Path

import pandas
import pyarrow
import pyarrow.parquet
import pytest
from support import TEXTBOOK

import ninefold
from ninefold import Generator

SMALL = "1..4....2..3.3.2"


def test_an_input_is_not_overwritten():
    Path("mine.csv").write_text(SMALL)
    Path("book.toml").write_text("[[section]]\nfile = 'mine.csv'\n")
    for write, source in [(ninefold.pdf, "mine.csv"), (ninefold.book, "book.toml")]:
        with pytest.raises(ValueError, match="is an input"):
            write(source, "./mine.csv")
    assert Path("mine.csv").read_text() == SMALL


def test_printing_warns_of_repeats():
    with pytest.warns(UserWarning, match="3 repeats 1"):
        ninefold.pdf([SMALL, TEXTBOOK, SMALL[::-1]])


def test_a_table_is_a_list_of_rows():
    table = ninefold.grade([TEXTBOOK, "no puzzle"])
    frame = pandas.DataFrame(table)
    assert list(frame.columns) == table.columns == list(dict(table)) and "level" in table
    assert frame["puzzle"][0] == TEXTBOOK and frame["effort"][0] == table["effort"][0]
    assert [row["level"] for row in table] == ["easy", None]


def test_rows_that_lost_their_rule_stop_a_search_for_leaks():
    x = Generator(1, variant="x", count=4)
    bare = x.arrays()[0]
    with pytest.raises(ninefold.PuzzleError, match="cannot be compared"):
        ninefold.overlap(x.table(), bare, by="solution")
    with pytest.raises(ninefold.PuzzleError, match="cannot be compared"):
        Generator(1, exclude=bare)
    assert Generator(1, variant="x", exclude=bare)[0] != x[0]
    assert Generator(1, variant="killer", exclude=[TEXTBOOK], exclude_by="solution")[0]


def test_every_answer_that_can_be_scored_is():
    with pytest.warns(ninefold.RowWarning, match="several solutions"):
        assert ninefold.score(["1234" + "." * 12], ["1234341221434321"])["correct"].all()
    with pytest.warns(ninefold.RowWarning, match="1 of 2 rows"):
        ninefold.score([SMALL, "1" * 16], [SMALL, SMALL])


def test_parquet_numbers_and_times_keep_their_meaning_in_csv(command):
    noon = [datetime.datetime(2027, 1, 2, 12)]
    columns = {
        "puzzle": [SMALL],
        "zero": [0.0],
        "local": pyarrow.array(noon, pyarrow.timestamp("ms")),
        "fine": pyarrow.array(noon, pyarrow.timestamp("ns")),
        "utc": pyarrow.array(noon, pyarrow.timestamp("ms", "UTC")),
    }
    pyarrow.parquet.write_table(pyarrow.table(columns), "a.parquet")
    written = command("dedupe a.parquet")
    noon = "2027-01-02 12:00:00.000"
    wanted = [SMALL, "0.0", noon, f"{noon}000000", f"{noon} +00:00"]
    assert [written[name][0] for name in columns] == wanted


def test_an_old_parquet_timestamp_keeps_its_nanoseconds(command):
    time = pyarrow.array([86_400 * 10**9 + 123_456_789], pyarrow.timestamp("ns"))
    table = pyarrow.table({"puzzle": [SMALL], "time": time})
    pyarrow.parquet.write_table(table, "a.parquet", use_deprecated_int96_timestamps=True)
    assert command("dedupe a.parquet")["time"][0] == "1970-01-02 00:00:00.123456789"


def test_a_parquet_list_that_holds_a_board_is_disguised():
    solution = ninefold.Puzzle(SMALL).solution
    table = pyarrow.table({"puzzle": [SMALL], "filled": [list(map(int, solution))]})
    pyarrow.parquet.write_table(table, "a.parquet")
    copy = ninefold.disguise("a.parquet", seed=1)
    assert copy.strings("filled") == copy.strings("solution")


def test_puzzles_in_a_column_keep_their_rules():
    killers = list(Generator(1, variant="killer", size=6, count=3))
    wanted = [killer.grade.effort for killer in killers]
    frame = pandas.DataFrame({"puzzle": killers})
    for given in (frame, frame["puzzle"], frame["puzzle"].to_numpy(), {"puzzle": killers}):
        assert list(ninefold.grade(given)["effort"]) == wanted


def test_a_files_own_values_are_kept_or_reported():
    row = f"100,{SMALL},{'1' * 16},4,10,easy\n"
    Path("a.csv").write_text("index,puzzle,solution,clues,effort,level\n" + row)
    with pytest.warns(ninefold.RowWarning, match="does not solve"):
        kept = ninefold.dedupe("a.csv")
    assert (kept["index"][0], kept["input_index"][0]) == (0, 100)
    Path("a.txt").write_text(f"{TEXTBOOK}\n" * 600 + f"{TEXTBOOK} Ann\n")
    assert ninefold.read("a.txt")["label"][600] == "Ann"
