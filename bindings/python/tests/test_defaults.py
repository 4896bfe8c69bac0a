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
