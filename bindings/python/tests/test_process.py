"""The package among threads, signals and other processes."""

import multiprocessing
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import examples

import ninefold

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and signals")

# The call never ends by itself, so the other thread can run only if the GIL is released.
ENDLESS = """
import os, signal, threading, ninefold
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    ninefold.Generator(1, clues=17, budget=10**15).arrays(0, 4, threads=2)
except KeyboardInterrupt:
    print(ninefold.Generator(1)[0])
"""


def heed_ctrl_c():
    """The tests may run in the background, where SIGINT is ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@on_unix
def test_ctrl_c_stops_a_call_and_leaves_the_package_usable():
    argv = [sys.executable, "-c", ENDLESS]
    done = subprocess.run(
        argv, capture_output=True, text=True, timeout=120, check=True, preexec_fn=heed_ctrl_c
    )
    assert done.stdout.strip() == str(ninefold.Generator(1)[0])


def first_batch(generator, rank):
    return next(generator.batches(50, shard=(rank, 2), threads=2))[0]


@on_unix
def test_a_forked_worker_can_use_threads_after_its_parent_has():
    generator = ninefold.Generator(1)
    expected = generator.arrays(0, 100, threads=2)[0]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        batches = pool.starmap(first_batch, [(generator, 0), (generator, 1)])
    assert (batches[0] == expected[:50]).all() and (batches[1] == expected[50:]).all()


@on_unix
def test_the_command_has_its_exit_statuses_and_dies_of_ctrl_c():
    program = Path(sysconfig.get_path("scripts"), "ninefold")
    for words, status in [("--version", 0), ("solve " + "1" * 81, 1), ("--nonsense", 2)]:
        assert subprocess.run([program, *words.split()], capture_output=True).returncode == status
    argv = [program, "generate", "-n", "9" * 12]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, preexec_fn=heed_ctrl_c) as job:
        job.stdout.readline()
        job.send_signal(signal.SIGINT)
        assert job.wait(120) == -signal.SIGINT


def test_only_numpy_is_imported():
    code = "import sys, ninefold; print({'pandas', 'polars', 'pyarrow', 'ray'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_examples_of_the_docs_run(capsys):
    exec(examples(with_ray=False), {})
    assert str(ninefold.Generator("train", level="hard")[7]) in capsys.readouterr().out
