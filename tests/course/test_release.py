"""The committed release is current, complete, and works by itself."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from support import ROOT

from gradefit.course import Course
from gradefit.notebooks import cells
from gradefit.release.blueprint import make_blueprint
from gradefit.release.leaks import refuse_leaks

COURSE = Course.find(ROOT)

RUN_ALL = """
import contextlib, io, json, os, sys
for name in ("gradefit", "nbgrader", "grader_tests", "reference_impl"):
    sys.modules[name] = None  # importing it now fails
said = {}
for folder, sources in json.load(sys.stdin).items():
    os.chdir(folder)
    sys.path[0] = folder
    sys.modules.pop("selfcheck", None)
    namespace = {}
    with contextlib.redirect_stderr(io.StringIO()) as errors, contextlib.redirect_stdout(io.StringIO()):
        for source in sources:
            exec(source, namespace)
    said[folder] = errors.getvalue().splitlines()
print(json.dumps(said))
"""


@pytest.fixture(scope="module")
def blueprints():
    return {name: make_blueprint(COURSE, name) for name in COURSE.assignments()}


@pytest.mark.parametrize("assignment", COURSE.assignments())
def test_release_is_current(blueprints, assignment):
    blueprint = blueprints[assignment]
    refuse_leaks(COURSE, blueprint)
    committed = {
        p.name: p.read_bytes() for p in COURSE.release(assignment).iterdir() if p.is_file()
    }
    fresh = blueprint.release_files()
    assert sorted(committed) == sorted(fresh)
    assert [name for name in fresh if fresh[name] != committed[name]] == [], "run `gradefit build`"


@pytest.mark.parametrize("assignment", COURSE.assignments())
def test_assignment_is_worth_100_points_and_none_can_be_forged(blueprints, assignment):
    [plan] = blueprints[assignment].notebooks.values()
    assert sum(cells.points(cell) for cell in plan.released.cells) == 100
    assert blueprints[assignment].forgeable_tests() == {}
    written = [c for c in plan.source.cells if cells.is_answer(c) and c.cell_type == "markdown"]
    assert sum(map(cells.points, written)) == 10
    assert all("Model answer" in cell.source and "Rubric" in cell.source for cell in written)


def test_run_all_on_an_untouched_folder_lists_what_is_left_to_do(blueprints, tmp_path):
    notebooks = {}
    for assignment in blueprints:
        [path] = shutil.copytree(COURSE.release(assignment), tmp_path / assignment).glob("*.ipynb")
        code = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
        notebooks[str(path.parent)] = code
    command = [sys.executable, "-W", "ignore:FigureCanvasAgg", "-c", RUN_ALL]
    done = subprocess.run(command, input=json.dumps(notebooks), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for blueprint, said in zip(blueprints.values(), json.loads(done.stdout).values(), strict=True):
        assert sorted(said) == sorted(f"{name}: not attempted yet." for name in blueprint.exercises)
