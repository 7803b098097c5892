"""An assignment, worked out from its source: what is released, and how it is tested."""

import hashlib
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
from threadpoolctl import threadpool_limits

from gradefit import __version__
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.declaration import Declaration
from gradefit.exercises.loading import graded, load_exercises
from gradefit.names import COURSE_PACKAGES, PRIVATE_PACKAGES, SELF_CHECK_FILE
from gradefit.notebooks import cells, source
from gradefit.notebooks.files_cell import looking_for, self_check_files
from gradefit.notebooks.markup import is_exercise_cell
from gradefit.notebooks.syntax import imported_in
from gradefit.release import selfcheck_file, stripping
from gradefit.release.plan import NotebookPlan, make_plan


@dataclass(frozen=True)
class Blueprint:
    assignment: str
    folder: Path
    notebooks: dict[str, NotebookPlan]
    files: dict[str, bytes]
    exercises: dict[str, Declaration]
    slip_percent: float

    @property
    def has_self_checks(self) -> bool:
        return bool(self.exercises) and SELF_CHECK_FILE in self.files

    def release_files(self) -> dict[str, bytes]:
        files = dict(self.files)
        needed = [name for name in files if not name.endswith(source.PROSE_SUFFIX)]
        for name, plan in self.notebooks.items():
            text = f"{nbformat.writes(plan.released)}\n".encode()
            # An ordinary assignment is released just as nbgrader would release it.
            files[f"{name}.ipynb"] = looking_for(text, needed) if self.has_self_checks else text
        return files

    def forgeable_tests(self) -> dict[str, float]:
        """The points of each test cell that has no hidden part."""
        return {
            cells.grade_id(cell): cells.points(cell)
            for plan in self.notebooks.values()
            for cell in plan.released.cells
            if cells.grade_id(cell) in plan.ordinary
            and cells.points(cell)
            and not any(segment.hidden for segment in plan.tests[cells.grade_id(cell)])
        }

    def answered_in(self, notebook: str, cell_id: str) -> list[Declaration]:
        """The exercises whose answers are in this cell: its namesake, and any that share it."""
        every = self.notebooks[notebook].source.cells
        tested = (
            name for name in self.exercises if f"test_{name}" in self.notebooks[notebook].tests
        )
        homes = {name: every[cells.answer_position(every, name) or 0] for name in tested}
        return [self.exercises[name] for name in homes if cells.grade_id(homes[name]) == cell_id]

    @property
    def cache_key(self) -> str:
        """A hash of the code, files and libraries that a run of the notebooks rests on."""
        code = {
            name: [
                (cell.source, cell.metadata.get("tags"))
                for cell in (*plan.source.cells, *plan.released.cells)
                if cell.cell_type == "code"
            ]
            for name, plan in self.notebooks.items()
        }
        files = {name: hashlib.sha256(data).digest() for name, data in self.files.items()}
        installed = sorted(p.name for folder in sys.path for p in Path(folder).glob("*.dist-info"))
        grounds = (code, files, __version__, sys.version, installed)
        return hashlib.sha256(repr(grounds).encode()).hexdigest()


def make_blueprint(course: Course, assignment: str) -> Blueprint:
    files = source.read_files(course, assignment)
    notebooks = source.read_notebooks(course, assignment)
    with instructors_code(), threadpool_limits(1):  # on small arrays, threads only spin
        declared = load_exercises(course.root, assignment, course.source(assignment))
        exercises = graded(declared)
        has_calls = any(is_exercise_cell(c) for each in notebooks.values() for c in each.cells)
        if has_calls or (exercises and SELF_CHECK_FILE in files):
            text = selfcheck_file.selfcheck_source(declared.values())
            files |= self_check_files(assignment, text)
        for exercise in exercises.values():
            # Worked out once, before judges fork, and so that a fault is reported early.
            _ = exercise.key, exercise.worked_steps
    plans = {}
    for name, notebook in notebooks.items():
        label = f"{assignment}/{name}.ipynb"
        whole = stripping.with_header_and_footer(course, notebook, label)
        source.fill_in_points(whole, label)
        plans[name] = make_plan(course, whole, exercises, label)
    return Blueprint(
        assignment, course.source(assignment), plans, files, exercises, course.settings.slip_percent
    )


def libraries_used(course: Course, assignment: str) -> list[str]:
    """What the source notebooks import, for the warm process to load ahead."""
    modules = {"numpy.testing"}  # every ordinary test gets its own copy of these helpers
    for notebook in source.read_notebooks(course, assignment).values():
        modules |= imported_in(notebook.cells)
    private = ("", *PRIVATE_PACKAGES)
    return sorted(module for module in modules if module.partition(".")[0] not in private)


@contextmanager
def instructors_code() -> Iterator[None]:
    """Report a failure of the course's own code in one line, with its place."""
    # Bytecode is matched to its source by the second, and could hide a quick edit.
    earlier, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    except GradefitError:
        raise
    except Exception as error:
        steps = traceback.extract_tb(error.__traceback__)
        own = [s for s in steps if set(Path(s.filename).parts) & set(COURSE_PACKAGES)]
        where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
        cause = re.sub(r"\s+", " ", f"{type(error).__name__}: {error}")
        raise GradefitError(f"The tests in grader_tests do not work{where}: {cause}") from error
    finally:
        sys.dont_write_bytecode = earlier
