"""Usage: python -m benchmarks [speed|features|service] [OPTIONS]. Linux only."""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import features, service, speed
from gradefit.cli.course_template import template_root
from gradefit.sandbox.capacity import default_jobs
from gradefit.settings import Limits

STUDENTS = {"speed": 40, "features": 2000, "service": 300}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=STUDENTS, nargs="?", default="speed")
    parser.add_argument("--students", type=int, help=f"default: {STUDENTS}")
    parser.add_argument("--hand-ins", type=int, default=2000, help="in all, for service")
    options = parser.parse_args()
    compileall.compile_dir(template_root() / "src", quiet=1)
    jobs = default_jobs(Limits())
    print(f"{jobs} jobs, {platform.platform()}, Python {platform.python_version()}")
    students = options.students or STUDENTS[options.part]
    with tempfile.TemporaryDirectory(prefix="gradefit-bench-") as folder:
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))  # as on a new machine
        match options.part:
            case "speed":
                speed.run(Path(folder), students)
            case "features":
                features.run(Path(folder), students)
            case "service":
                service.run(Path(folder), students, options.hand_ins)


main()
