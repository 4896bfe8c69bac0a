"""A real local Ray, in a network namespace that has only loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pyarrow
import pytest
from support import TEXTBOOK

import ninefold.ray

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs a network namespace")


@pytest.mark.parametrize("scenario", ["one_worker", "three_workers"])
def test_on_a_cluster(scenario):
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    isolated = ["unshare", "--net", *as_root, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    argv = [*isolated, sys.executable, Path(__file__).with_name("cluster.py"), scenario]
    # Ray lowers its workers' priority, so on a busy machine they would hardly run.
    environment = {**os.environ, "RAY_USAGE_STATS_ENABLED": "0", "RAY_worker_niceness": "0"}
    done = subprocess.run(argv, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0 and f"{scenario} passed" in done.stdout, done.stderr[-3000:]


def test_a_batchs_own_column_is_kept_beside_the_result():
    grade = ninefold.ray.mapper(ninefold.grade)
    graded = grade(pyarrow.table({"puzzle": [TEXTBOOK], "level": ["mine"]})).to_pylist()[0]
    assert (graded["level"], graded["input_level"]) == ("easy", "mine")
    generated = pyarrow.table(ninefold.Generator(1, count=1).table())
    assert "input_level" not in grade(generated).column_names
