import re
from pathlib import Path

TEXTBOOK = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PAGE = Path(__file__).parents[3] / "docs" / "python.md"


def examples(with_ray):
    """The code of the page, with or without that for Ray."""
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    chosen = [block for block in blocks if ("ninefold.ray" in block) == with_ray]
    assert chosen
    return "\n".join(chosen)


def as_text(table):
    return {name: table.strings(name) for name in table.columns}
