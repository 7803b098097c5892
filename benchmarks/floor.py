"""The floor: the same cells, figures and checks in one warm process, and nothing else.

Run in a course; prints the CPU seconds. Start-up, reading, repair, isolation, second tries and
recording are all left out.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import nbformat
from threadpoolctl import threadpool_limits

from gradefit.course import Course
from gradefit.notebooks import cells
from gradefit.release.blueprint import Blueprint, libraries_used, make_blueprint
from gradefit.release.writing import write_files
from gradefit.sandbox.inside.outputs import Stream
from gradefit.sandbox.inside.shell import Shell, outputs
from gradefit.sandbox.inside.warm_up import warm_up


def run_notebook(blueprint: Blueprint, notebook: Any) -> None:
    shell = Shell.instance()
    given = dict(shell.user_ns)
    for number, cell in enumerate(c for c in notebook.cells if c.cell_type == "code"):
        shell.run_named(cell.source, f"<cell {number}>")
        outputs.take()
        if cells.is_test(cell):
            name = cells.exercise_name(cell)
            blueprint.exercises[name].judge(shell.user_ns.get(name))
    shell.user_ns.clear()
    shell.user_ns.update(given)


def main() -> None:
    course, seconds = Course.find(), 0.0
    sink: Any = Stream(outputs, "stdout", 1)
    with (
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
        redirect_stdout(sink),
        redirect_stderr(sink),
    ):
        warm_up(libraries_used(course, course.assignments()))
        threadpool_limits(1)
        sys.path.insert(0, scratch)
        for assignment in course.assignments():
            blueprint = make_blueprint(course, assignment)
            write_files(Path(scratch), blueprint.files)
            sys.modules.pop("selfcheck", None)
            sys.dont_write_bytecode = True
            gc.freeze()  # as for the workers
            for student in course.submitters(assignment):
                for path in course.submitted(student, assignment).glob("*.ipynb"):
                    notebook = nbformat.read(path, 4)
                    start = time.process_time()
                    run_notebook(blueprint, notebook)
                    seconds += time.process_time() - start
    os.write(1, f"{seconds}\n".encode())


if __name__ == "__main__":
    main()
