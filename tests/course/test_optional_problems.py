"""The optional problems have true self-checks, and change nothing at grading."""

import nbformat
import pytest
from classroom import Graded, hand_in, results
from nbformat.v4 import new_code_cell
from support import ROOT, copy_course, gradefit

from gradefit.exercises.loading import load_exercises
from gradefit.judge.graded import work_digests
from gradefit.notebooks import cells
from gradefit.selfcheck.self_checks import SelfChecks, unpack

ENDLESS = "while True: pass"
MSE = "def mse(y, y_hat): return np.mean((y - y_hat) ** 2)"


@pytest.mark.parametrize("assignment", sorted(path.name for path in ROOT.glob("source/hw*")))
def test_each_mistake_draws_its_own_hint_and_progress_lists_none(assignment, capsys):
    declared = load_exercises(ROOT, assignment)
    optional = {name: each for name, each in declared.items() if each.is_optional}
    checks = SelfChecks(declared, lambda name: unpack(*declared[name].packed), optional)
    assert optional
    for name, exercise in optional.items():
        assert not checks.problem(name, {name: exercise.reference})
        for mistake in exercise.mistakes:
            assert checks.problem(name, {name: mistake.function}).endswith(f"Hint: {mistake.hint}")
    exec("progress()", {"progress": checks.progress})
    listed = capsys.readouterr().out
    assert all((name in listed) != (name in optional) for name in declared)


def untouched(notebook):
    pass


def earlier_release(notebook):
    notebook.cells = [cell for cell in notebook.cells if not cells.is_optional(cell)]


def write(notebook, **sources):
    for cell in notebook.cells:
        cell.source = sources.get(cell.id, cell.source)


def slow_and_broken(notebook):
    write(notebook, fit_weighted=f"import torch\n{ENDLESS}", experiments="def (:")
    notebook.cells.insert(-1, new_code_cell(ENDLESS))


def without_metadata(notebook):
    write(notebook, experiments=ENDLESS)
    for cell in filter(cells.is_optional, notebook.cells):
        cell.metadata = {}


def corrected_there(notebook):
    write(notebook, mse="def mse(y, y_hat): return 0", experiments=MSE)


def helper_there(notebook):
    write(notebook, mse=MSE.replace("np.mean", "mean_of"), experiments="mean_of = np.mean")


LEFT_OUT = [untouched, earlier_release, slow_and_broken, without_metadata]
NEEDED = [corrected_there, helper_there]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("optional"), "hw1")
    for change in (*LEFT_OUT, *NEEDED):
        [path] = hand_in(course, change.__name__, "hw1").glob("*.ipynb")
        notebook = nbformat.read(path, 4)
        change(notebook)
        nbformat.write(notebook, path)
    for command in ("grade", "feedback", "report"):
        gradefit(command, "hw1", cwd=course, expect=0)
    return course


@pytest.mark.slow
@pytest.mark.parametrize("student", [change.__name__ for change in LEFT_OUT])
def test_they_are_not_run_noted_or_shown(course, student):
    result, notebook = results(course, "hw1")[student], Graded.of(course, student, "hw1").notebook
    assert (result.auto_score, list(result.repairs)) == (90, [])
    ran = [cell.id for cell in notebook.cells if cell.get("execution_count")]
    assert ran[-1] == "progress"
    for page in (*course.glob(f"feedback/{student}/hw1/*.html"), *course.glob("reports/*.html")):
        assert "fit_weighted" not in page.read_text("utf-8")


@pytest.mark.slow
def test_a_mark_on_the_earlier_release_is_about_the_same_work(course):
    earlier, present = (Graded.of(course, each, "hw1") for each in ("earlier_release", "untouched"))
    assert work_digests(earlier.notebook) == work_digests(present.notebook)


@pytest.mark.slow
@pytest.mark.parametrize("student", [change.__name__ for change in NEEDED])
def test_graded_work_that_was_typed_there_counts(course, student):
    assert Graded.of(course, student, "hw1").lost == set()
