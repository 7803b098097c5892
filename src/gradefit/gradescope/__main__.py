"""`python -m gradefit.gradescope ROOT ASSIGNMENT`, which run_autograder calls."""

import sys
from pathlib import Path

from gradefit.own_process import begin_own_process

if __name__ == "__main__":
    begin_own_process()
    from gradefit.gradescope.run import run

    run(Path(sys.argv[1]), sys.argv[2])
