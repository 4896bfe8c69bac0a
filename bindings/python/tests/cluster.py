"""The scenarios that `test_ray.py` runs, each in a process and a network namespace of its own."""

import os
import signal
import socket
import sys
from pathlib import Path

import numpy as np
import pyarrow
import pyarrow.parquet
import ray
from support import TEXTBOOK, examples

import ninefold
import ninefold.ray

COUNT = 3000


def start(workers):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    ray.init(num_cpus=workers, include_dashboard=False, _node_ip_address="127.0.0.1")


def in_order(dataset):
    return sorted(dataset.take_all(), key=lambda row: row["index"])


def expected(count=COUNT, **options):
    return pyarrow.table(ninefold.Generator("train", **options).table(0, count)).to_pylist()


def one_worker():
    start(1)
    assert in_order(ninefold.ray.generate("train", count=COUNT, tasks=1)) == expected()


def killed_once(marker):
    """A step that is fused with the task that generates. It kills the worker that has row 1500."""

    def step(batch):
        if 1500 in batch["index"].to_pylist() and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return batch

    return step


def three_workers():
    start(3)
    dataset, marker = ninefold.ray.generate("train", count=COUNT, tasks=7), Path("killed").resolve()
    assert in_order(dataset) == expected()
    survived = dataset.map_batches(killed_once(marker), batch_format="pyarrow", batch_size=None)
    assert in_order(survived) == expected() and marker.exists()

    options = {"variant": "killer", "level": "easy"}
    bare = ninefold.ray.generate(
        "train", count=9, columns="index,puzzle,variant,constraints", **options
    )
    found = in_order(ninefold.ray.grade(ninefold.ray.solve(bare)))
    added = {"status": "unique", "input_status": "unique", "regions": None}
    assert found == [row | added for row in expected(9, **options)]

    killer = ninefold.Generator("train", **options).table(0, 1, columns="link")
    links = [TEXTBOOK, *killer.strings("link")]
    mixed = ray.data.from_items([{"puzzle": text} for text in links], override_num_blocks=2)
    ninefold.ray.solve(mixed).write_parquet("mixed")
    schemas = [pyarrow.parquet.read_schema(path) for path in Path("mixed").iterdir()]
    assert len(schemas) == 2 and schemas[0] == schemas[1] and "constraints" in schemas[0].names

    twins = ninefold.disguise(ninefold.Generator("train")[:50], seed=1, copies=4).strings("puzzle")
    rows = [{"index": index, "puzzle": text} for index, text in enumerate([*twins, "?", "?"])]
    kept = ninefold.ray.dedupe(ray.data.from_items(rows[::-1], override_num_blocks=5), buckets=4)
    assert [row["index"] for row in in_order(kept)] == [*range(0, 200, 4), 200, 201]

    digits = ninefold.solve(twins)["puzzle"]
    for tensor in (digits, digits.reshape(-1, 9, 9)):
        arrays = ray.data.from_numpy(tensor).rename_columns({"data": "puzzle"})
        kept = np.stack(
            [row["puzzle"] for row in ninefold.ray.dedupe(arrays, buckets=4).take_all()]
        )
        lowest = {min(twins[start : start + 4]) for start in range(0, 200, 4)}
        assert sorted(ninefold.solve(kept).strings("puzzle")) == sorted(lowest)

    exec(examples(with_ray=True), {})
    assert pyarrow.parquet.read_table("train")["se"].null_count == 0
    assert pyarrow.parquet.read_table("train").num_rows == 2000


if __name__ == "__main__":
    {"one_worker": one_worker, "three_workers": three_workers}[sys.argv[1]]()
    ray.shutdown()
    print(sys.argv[1], "passed")
