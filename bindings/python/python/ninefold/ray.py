"""Sets that span many machines, as Ray Data datasets. It needs `pip install "ninefold[ray]"`.

A task is a range of indices, and puzzle `i` depends on nothing but the request and `i`. So the set
is the same for any number of workers, and a task that is lost is simply made again.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

try:
    import pyarrow
    import pyarrow.compute
    import ray.data
    from ray.data.block import BlockMetadata
except ImportError as error:
    raise ImportError('ninefold.ray needs Ray: pip install "ninefold[ray]"') from error

from . import _cells, _core, _sets
from ._arguments import Seed, whole
from ._generator import Generator
from ._input import RULES
from ._table import Table

__all__ = ["dedupe", "generate", "grade", "mapper", "solve"]

#: The most rows that a task holds before it hands them on.
BLOCK_ROWS = 65_536
#: The bytes of a value that is not a grid, roughly. Ray only sizes its tasks by this.
VALUE_BYTES = 16
#: Enough for the cores to finish at about the same time.
TASKS_PER_CORE = 4
BUCKET = "_ninefold_bucket"
FINGERPRINT = "_ninefold_fingerprint"


def _blocks(generator: Generator, start: int, stop: int, columns: Any) -> Iterator[pyarrow.Table]:
    for first in range(start, stop, BLOCK_ROWS):
        last = min(first + BLOCK_ROWS, stop)
        yield pyarrow.table(generator.table(first, last, columns=columns, threads=1))


class _Ranges(ray.data.Datasource):  # type: ignore[misc]
    def __init__(self, generator: Generator, columns: Any) -> None:
        super().__init__()
        self._generator, self._columns = generator, columns
        # An empty table also checks the columns here, rather than in every task.
        names = generator.table(0, 0, columns=columns).columns
        grids = len({"puzzle", "solution"}.intersection(names))
        self._row_bytes: int = grids * generator._core.cells() + len(names) * VALUE_BYTES

    def get_name(self) -> str:
        return "Ninefold"

    def estimate_inmemory_data_size(self) -> int:
        return len(self._generator) * self._row_bytes

    def get_read_tasks(self, parallelism: int, *_: Any, **__: Any) -> list[ray.data.ReadTask]:
        count = len(self._generator)
        parts = max(1, min(parallelism, count))
        return [self._task(count * k // parts, count * (k + 1) // parts) for k in range(parts)]

    def _task(self, start: int, stop: int) -> ray.data.ReadTask:
        rows = stop - start
        metadata = BlockMetadata(
            num_rows=rows, size_bytes=rows * self._row_bytes, input_files=None, exec_stats=None
        )
        generator, columns = self._generator, self._columns

        def read() -> Iterator[pyarrow.Table]:
            return _blocks(generator, start, stop, columns)

        return ray.data.ReadTask(read, metadata)


def _usual_tasks(count: int) -> int:
    """Ray's own choice is 200 or more, and handing out so many can take longer than their work."""
    if not ray.is_initialized():
        ray.init()
    cores = max(1, int(ray.cluster_resources().get("CPU", 0)))
    return min(count, max(TASKS_PER_CORE * cores, count // BLOCK_ROWS))


def generate(
    seed: Seed,
    *,
    count: int,
    columns: str | list[str] | None = None,
    tasks: int | None = None,
    **options: Any,
) -> ray.data.Dataset:
    """The rows of `ninefold generate`, as a dataset that is made when it is used.

    The `options` are those of `Generator`. Each task uses one core. Unless `tasks` says otherwise,
    there are four for each core of the cluster, or more for a large set. Rows may arrive in any
    order, and their `index` gives the set's.
    """
    source = _Ranges(Generator(seed, count=whole("count", count, 1), **options), columns)
    blocks = _usual_tasks(count) if tasks is None else whole("tasks", tasks, 1)
    return ray.data.read_datasource(source, override_num_blocks=blocks)


def _free_name(name: str, batch: pyarrow.Table) -> str:
    while name in batch.column_names:
        name = f"input_{name}"
    return name


def _mapped(work: Callable[..., Table], options: Any, batch: pyarrow.Table) -> pyarrow.Table:
    if options.get("columns") is None:
        # Any row may have rules, even in a link, and every batch must have the same columns.
        for name in RULES:
            if name not in batch.column_names:
                batch = batch.append_column(name, pyarrow.nulls(len(batch), pyarrow.string()))
    found = pyarrow.table(work(batch, **{"threads": 1, **options}))
    is_own = _core.is_own_header(batch.column_names)
    for name in found.column_names:
        if name in batch.column_names and not is_own and name not in ("index", "puzzle", *RULES):
            batch = batch.append_column(_free_name(name, batch), batch[name])
        if name in batch.column_names:
            batch = batch.set_column(batch.column_names.index(name), name, found[name])
        else:
            batch = batch.append_column(name, found[name])
    return batch


def mapper(work: Callable[..., Table], **options: Any) -> Callable[[pyarrow.Table], pyarrow.Table]:
    """A function for `Dataset.map_batches` with `batch_format="pyarrow"`.

    `work` is `ninefold.grade`, `solve` or `score`, and the `options` are its keywords. The batch
    gains the columns of the result, which include `variant`, `regions` and `constraints` unless
    `columns` is given. Its own `level`, say, becomes `input_level`, unless ninefold made the set.
    """

    def map_batch(batch: pyarrow.Table) -> pyarrow.Table:
        return _mapped(work, options, batch)

    map_batch.__name__ = work.__name__
    return map_batch


def grade(dataset: ray.data.Dataset, **options: Any) -> ray.data.Dataset:
    """Adds the columns of `ninefold.grade` to a dataset that has a `puzzle` column."""
    return dataset.map_batches(mapper(_sets.grade, **options), batch_format="pyarrow")


def solve(dataset: ray.data.Dataset, **options: Any) -> ray.data.Dataset:
    """Adds the columns of `ninefold.solve` to a dataset that has a `puzzle` column."""
    return dataset.map_batches(mapper(_sets.solve, **options), batch_format="pyarrow")


def _with_fingerprints(batch: pyarrow.Table, buckets: int, options: Any) -> pyarrow.Table:
    prints = _sets.fingerprints(batch, threads=1, **options)
    numbers = [int(text[:8], 16) % buckets if text else 0 for text in prints]
    batch = batch.append_column(FINGERPRINT, pyarrow.array(prints, pyarrow.string()))
    return batch.append_column(BUCKET, pyarrow.array(numbers, pyarrow.int64()))


def _sortable(puzzles: pyarrow.ChunkedArray) -> Any:
    """Arrow cannot sort tensors or lists, so those become text."""
    if pyarrow.types.is_string(puzzles.type) or pyarrow.types.is_large_string(puzzles.type):
        return puzzles
    return pyarrow.array([_cells.one_grid("puzzle", row) for row in puzzles.to_pylist()])


def _firsts(bucket: pyarrow.Table, puzzle_column: str) -> pyarrow.Table:
    # Rows arrive in any order, so which one is first must follow from the rows themselves.
    keys = {"index": bucket["index"]} if "index" in bucket.column_names else {}
    keys["puzzle"] = _sortable(bucket[puzzle_column])
    order = pyarrow.compute.sort_indices(pyarrow.table(keys), [(key, "ascending") for key in keys])
    bucket = bucket.take(order)
    prints = bucket[FINGERPRINT].fill_null("").to_numpy(zero_copy_only=False).astype("S")
    is_kept = prints == b""
    is_kept[np.unique(prints, return_index=True)[1]] = True
    return bucket.filter(is_kept).drop_columns([FINGERPRINT, BUCKET])


def dedupe(dataset: ray.data.Dataset, *, buckets: int = 256, **options: Any) -> ray.data.Dataset:
    """Keeps one row of each puzzle, that with the lowest `index`, and every unreadable row.

    The `options` are those of `ninefold.fingerprints`, such as `by`. Rows are shuffled into
    `buckets` by fingerprint, and each bucket must fit in a worker's memory.
    """
    marking = {"buckets": whole("buckets", buckets, 1), "options": options}
    marked = dataset.map_batches(_with_fingerprints, batch_format="pyarrow", fn_kwargs=marking)
    choosing = {"puzzle_column": options.get("puzzle_column", "puzzle")}
    return marked.groupby(BUCKET).map_groups(_firsts, batch_format="pyarrow", fn_kwargs=choosing)
