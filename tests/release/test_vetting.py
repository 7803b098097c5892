"""`build` runs the notebooks, and keeps back a release that does not work."""

import nbformat
import pytest
from classroom import editing, function_cell, hidden, small_course
from nbformat.v4 import new_code_cell, new_notebook
from support import copy_course, find_cell, gradefit, nbgrader_cell, write_notebook

from gradefit.audit import vetting
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE
from gradefit.files import read_files_in
from gradefit.release.blueprint import make_blueprint
from gradefit.release.leaks import unmarked_solutions
from gradefit.sandbox.confinement import why_not_confinable

pytestmark = pytest.mark.slow


def given_out(course):
    return [read_files_in(course / name) for name in ("release", "handouts")]


def test_a_wrong_solution_and_failing_cells_are_named(tmp_path):
    course = copy_course(tmp_path, "hw1")
    before, path = given_out(course), course / "source/hw1/least_squares.ipynb"
    notebook = nbformat.read(path, 4)
    wrong = function_cell("doubling_time", "years, counts", "return 2.0")
    find_cell(notebook, "doubling_time").source = wrong.source
    find_cell(notebook, "test_mse").source = find_cell(notebook, "test_mse").source.replace(
        'self_check("mse")', 'self_check("msee")'
    )
    notebook.cells += [
        nbgrader_cell("given", "typo", "print(co2_yeers)"),
        nbgrader_cell("given", "impatient", "print(co2_forecast[0])"),
    ]
    nbformat.write(notebook, path)
    said = gradefit("build", cwd=course, expect=2).stderr
    assert "least_squares.ipynb, test_doubling_time: the solution does not pass" in said
    assert "solved, cell typo fails" in said
    assert "solved, cell test_mse fails" in said
    assert "co2_yeers" in said
    assert "as released, cell impatient fails" in said
    assert "solved, cell impatient" not in said
    assert given_out(course) == before
    assert not (course / "gradebook.db").exists()


def test_an_ordinary_assignment_may_fail_on_purpose_or_go_out_unrun(tmp_path):
    course = small_course(tmp_path)
    before = given_out(course)
    with editing(course) as notebook:
        notebook.cells.append(nbgrader_cell("given", "uses", "four = double(2)\nfour / 0"))
    for _ in range(2):  # a failure is not remembered as a pass
        assert "solved, cell uses fails" in gradefit("build", cwd=course, expect=2).stderr
    assert given_out(course) == before
    gradefit("build", "--no-run", cwd=course, expect=0)
    assert given_out(course) != before
    with editing(course) as notebook:
        notebook.cells[-1].metadata["tags"] = ["raises-exception"]
    gradefit("build", cwd=course, expect=0)


def test_notebooks_run_again_only_when_their_grounds_change(tmp_path, monkeypatch):
    folder = small_course(tmp_path / "course", written=True)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    runs = []
    monkeypatch.setattr(vetting, "_faults", lambda *_: runs.append(1) or {"ps": []})

    def is_run():
        runs.clear()
        course = Course.find(folder)
        assert vetting.vetted(course, [make_blueprint(course, "ps")], STOP_AT_ONCE)
        return bool(runs)

    assert [is_run(), is_run()] == [True, False]
    with editing(folder) as notebook:
        find_cell(notebook, "why").source = "Because it must be so."
    assert not is_run()
    with editing(folder) as notebook:
        find_cell(notebook, "setup").source += "\nimport math"
    assert is_run()
    (folder / "source/ps/data.txt").write_text("4 5 6")
    assert is_run()
    with (folder / "nbgrader_config.py").open("a") as config:
        config.write("c.Gradefit.unconfined = True\n")
    assert is_run() == (not why_not_confinable())
    (tmp_path / "packages/numpy-99.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "packages")
    assert is_run()


@pytest.mark.skipif(bool(why_not_confinable()), reason="This machine cannot confine.")
def test_the_trial_reads_only_what_grading_could(tmp_path):
    course, data = small_course(tmp_path / "course"), tmp_path / "data/sales.txt"
    data.parent.mkdir()
    data.write_text("1")
    with editing(course) as notebook:
        notebook.cells.insert(0, nbgrader_cell("given", "load", f"open({str(data)!r}).read()"))
    assert "cell load fails" in gradefit("build", cwd=course, expect=2).stderr
    with (course / "nbgrader_config.py").open("a") as config:
        config.write(f"c.Gradefit.shared_data = [{str(data.parent)!r}]\n")
    gradefit("build", cwd=course, expect=0)


def test_a_test_that_an_empty_function_passes_is_named(tmp_path):
    course = small_course(tmp_path)
    with editing(course) as notebook:
        find_cell(notebook, "test_double").source = hidden("assert double(2) != 5")
    warning = "test_double: a function of `pass` earns 2 points"
    for command, status in (("build", 0), ("build", 0), ("audit", 1)):  # also once it has passed
        said = " ".join(gradefit(command, cwd=course, expect=status).stdout.split())
        assert warning in said
        assert "test_halve" not in said


def test_locked_solutions_are_kept_back(tmp_path):
    cells = [
        nbgrader_cell("given", "solved", "def double(x): return 2 * x"),
        nbgrader_cell("test", "test_double", hidden("assert double(2) == 4"), 1),
    ]
    write_notebook(copy_course(tmp_path) / "source/ps/ps.ipynb", cells)
    assert "no answer cell" in gradefit("build", cwd=tmp_path, expect=2).stderr


def test_a_solution_that_was_left_unmarked_is_named_and_kept_back(tmp_path):
    course = small_course(tmp_path)
    with editing(course) as notebook:
        notebook.cells.append(new_code_cell("def triple(x):\n    return 3 * x"))
        notebook.cells.append(nbgrader_cell("test", "test_triple", "assert triple(1) == 3", 1))
    said = " ".join(gradefit("build", cwd=course, expect=2).stderr.split())
    assert "students are given `triple` in cell" in said


@pytest.mark.parametrize(
    ("given", "sure"),
    [
        (new_code_cell("def f(): return 1"), [True]),
        (new_code_cell("f = 1"), [False]),
        (nbgrader_cell("given", "locked", "def f(): return 1"), [False]),
        (new_code_cell("def f(): return g()\ndef g(): return answer"), []),
        (new_code_cell("rows = []\ndef f(): return rows"), []),
        (new_code_cell("# BEGIN FOR STUDENTS\ndef f(): return 1\n# END FOR STUDENTS"), []),
    ],
)
def test_given_code_is_a_sure_leak_only_where_no_answer_is_tested(given, sure):
    answer = nbgrader_cell("answer", "a", "answer = 1\nrows.append(1)")
    notebook = new_notebook(cells=[given, answer, nbgrader_cell("test", "t", "assert f", 1)])
    assert [is_sure for _, is_sure in unmarked_solutions(notebook, "t")] == sure
