"""`build` runs the notebooks, and keeps back a release that does not work."""

import nbformat
import pytest
from classroom import editing, function_cell, small_course
from support import copy_course, find_cell, gradefit, nbgrader_cell

from gradefit.audit import vetting
from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE
from gradefit.files import read_files_in
from gradefit.release.blueprint import make_blueprint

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
    (tmp_path / "packages/numpy-99.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "packages")
    assert is_run()
