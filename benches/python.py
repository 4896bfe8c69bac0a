"""Times the Python package beside its own command, and Ray beside the package.

    python benches/python.py

Ray's part needs Linux. It runs again in a network namespace that has only loopback.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import ninefold
from ninefold import Generator

ROUNDS = 5
RAY_PUZZLES = 1_000_000


def command_seconds(words: str) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    argv = [sys.executable, "-m", "ninefold", *words.split()]
    subprocess.run(argv, stdout=subprocess.DEVNULL, check=True)
    return used() - before


def call_seconds(call: Callable[[], object]) -> float:
    before = time.process_time()
    call()
    return time.process_time() - before


def against_the_command(folder: Path) -> None:
    lines, plain = folder / "puzzles.txt", Generator(1, count=30_000)
    hard = Generator(1, count=4096, level="hard")
    killers = Generator(1, count=200, variant="killer", level="hard")
    command_seconds(f"generate -q --seed 1 -n 100000 --columns puzzle -o {lines}")
    puzzles = Generator(1).arrays(0, 100_000)[0]
    work: dict[str, tuple[str, Callable[[], object]]] = {
        "arrays": ("generate --seed 1 -n 30000 --columns puzzle", lambda: plain.arrays(threads=1)),
        "table": ("generate --seed 1 -n 30000", lambda: dict(plain.table(threads=1))),
        "hard batches": (
            "generate --seed 1 -n 4096 --level hard --columns puzzle",
            lambda: list(hard.batches(1024, threads=1)),
        ),
        "killer table": (
            "generate --seed 1 -n 200 --variant killer --level hard",
            lambda: dict(killers.table(threads=1)),
        ),
        "grade": (f"grade {lines}", lambda: ninefold.grade(puzzles, threads=1)["effort"]),
        "solve": (f"solve {lines}", lambda: ninefold.solve(puzzles, threads=1)["solution"]),
    }
    # The command's time is counted without Python's start.
    start = min(command_seconds("--version") for _ in range(ROUNDS))
    for name, (words, call) in work.items():
        flags = f"{words} --threads 1 -q"
        theirs, ours = zip(
            *((command_seconds(flags), call_seconds(call)) for _ in range(ROUNDS)), strict=True
        )
        print(f"{name}: {(min(theirs) - start) / min(ours):.2f} of the command's speed", flush=True)


def in_gymnasium() -> None:
    """Each action is the first candidate, and there are lives enough to finish every puzzle."""
    for count, steps in ((1, 20_000), (256, 1000)):
        envs = ninefold.gym.SudokuVectorEnv(count, lives=81 * 9, threads=1)
        info = envs.reset(seed=1)[1]
        began = time.process_time()
        for _ in range(steps):
            info = envs.step(info["action_mask"].argmax(axis=1))[4]
        print(f"{count} environments: {count * steps / (time.process_time() - began):,.0f} steps/s")


def on_ray(folder: Path) -> None:
    import ray

    began = time.monotonic()
    command_seconds(f"generate -q --seed 1 -n {RAY_PUZZLES} -o {folder}/alone.parquet")
    alone, began = time.monotonic() - began, time.monotonic()
    ray.init(include_dashboard=False, _node_ip_address="127.0.0.1")
    started = time.monotonic()
    ninefold.ray.generate(1, count=RAY_PUZZLES).write_parquet(str(folder / "set"))
    size = sum(path.stat().st_size for path in (folder / "set").iterdir())
    print(f"{RAY_PUZZLES} puzzles to Parquet: {alone:.1f} s with the command")
    print(f"Ray: {time.monotonic() - started:.1f} s for {size >> 20} MiB")
    print(f"Starting Ray: {started - began:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:] == ["ray"]:
            on_ray(Path(scratch))
        else:
            against_the_command(Path(scratch))
            in_gymnasium()
            as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
            isolated = ["unshare", "--net", *as_root, "sh", "-c", 'ip link set lo up && exec "$@"']
            environment = {**os.environ, "RAY_USAGE_STATS_ENABLED": "0"}
            argv = [*isolated, "sh", sys.executable, __file__, "ray"]
            subprocess.run(argv, env=environment, check=True)
