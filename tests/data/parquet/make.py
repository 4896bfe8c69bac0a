"""Makes the Parquet files in this folder. Run it here, with pyarrow installed."""
from datetime import date, datetime, time
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

puzzles = ["1..4....2..3.3.2"] * 3


def write(name, table, **options):
    pq.write_table(table, name, store_schema=False, write_statistics=False, **options)


def two(first, second, kind):
    return pa.array([first, None, second], kind)


columns = {
    "puzzle": puzzles,
    "code": ["12", None, " "],
    "int8": two(-128, 127, pa.int8()),
    "uint64": two(0, 2**64 - 1, pa.uint64()),
    "float32": two(0.1, float("inf"), pa.float32()),
    "float64": two(0.1 + 0.2, -2, pa.float64()),
    "seen": [True, None, False],
    "day": two(date(2024, 2, 29), 2**31 - 1, pa.date32()),
    "hour": two(time(1, 2, 3), time(0), pa.time32("ms")),
    "moment": two(datetime(2024, 2, 29, 12), 1, pa.timestamp("ns")),
    "price": two(Decimal("-0.05"), Decimal("12345678901234567890.10"), pa.decimal128(25, 2)),
    "image": [b"\xff\x00", None, b"text"],
    "hash": two(b"\x00\x01", b"0x", pa.binary(2)),
    "rows": [[[1, None], [], None], None, []],
    "by": [{"name": "A", "tags": ["x", "y"]}, None, {"name": None, "tags": []}],
    "votes": two([(1, "a"), (2, None)], [], pa.map_(pa.int32(), pa.string())),
    "nothing": [None] * 3,
}
required = pa.field("required", pa.int16(), nullable=False)
write("types.parquet", pa.table(columns).append_column(required, [pa.array([1, 2, 3], pa.int16())]), row_group_size=2)

small = pa.table({"puzzle": puzzles, "n": pa.array([1, None, 3], pa.int32())})
for codec in ("zstd", "lz4", "brotli"):
    write(f"{codec}.parquet", small, compression=codec)
write("delta.parquet", small, compression="none", use_dictionary=False,
      column_encoding={"puzzle": "DELTA_BYTE_ARRAY", "n": "DELTA_BINARY_PACKED"})
