"""Usage: python -m benchmarks [speed|features] [--students N]. Linux only."""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import features, speed
from gradefit.cli.course_template import template_root
from gradefit.sandbox.capacity import default_jobs
from gradefit.settings import Limits

PARTS = {"speed": (speed.run, 40), "features": (features.run, 2000)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS, nargs="?", default="speed")
    parser.add_argument("--students", type=int, help="default: 40 for speed, 2000 for features")
    options = parser.parse_args()
    compileall.compile_dir(template_root() / "src", quiet=1)
    jobs = default_jobs(Limits())
    print(f"{jobs} jobs, {platform.platform()}, Python {platform.python_version()}")
    run, students = PARTS[options.part]
    with tempfile.TemporaryDirectory(prefix="gradefit-bench-") as folder:
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))  # as on a new machine
        run(Path(folder), options.students or students)


main()
