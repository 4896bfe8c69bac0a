import csv
import io
import subprocess
import sys

import pytest


@pytest.fixture
def command():
    """Runs the package's own command, and gives the columns of its CSV."""

    def run(words, text=""):
        argv = [sys.executable, "-m", "ninefold", *words.split()]
        done = subprocess.run(argv, input=text, capture_output=True, text=True, check=True)
        rows = list(csv.DictReader(io.StringIO(done.stdout)))
        return {name: [row[name] or None for row in rows] for name in rows[0]}

    return run


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
