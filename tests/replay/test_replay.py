"""`gradefit replay`, and its folder in a kernel that has neither gradefit nor the course."""

import contextlib
import shutil
from pathlib import Path

import nbformat
import numpy as np
import pytest
from classroom import Graded, hand_in
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell
from support import ROOT, copy_course, gradefit
from typer.testing import CliRunner

from gradefit.cli.app import app
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.loading import make_importable
from gradefit.exercises.scoring import score_locally
from gradefit.release.blueprint import make_blueprint
from gradefit.replay.calls import Literals, NotData, failing_calls
from gradefit.runtime.calling import File

OLD = Path(__file__).parents[1] / "gradebook/course-0.1.0"
UNAVAILABLE = """
import sys
sys.modules.update(dict.fromkeys(["gradefit", "grader_tests", "reference_impl"]))
"""


@pytest.fixture(autouse=True)
def forget_the_course(tmp_path):
    yield
    make_importable(tmp_path / "no course")


def replay(course, *arguments):
    with contextlib.chdir(course):
        return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_the_folder_runs_alone_and_fails_as_the_grader_said(tmp_path, monkeypatch):
    course, folder = copy_course(tmp_path / "course", "hw1"), tmp_path / "again"
    gradefit("build", "--no-run", cwd=course, expect=0)
    answers = {
        "predict": "def predict(x, a, b):\n    raise ValueError('mine')",
        "mse": "from mine import FEW\ndef mse(y, y_hat): return np.mean((y - y_hat)[:FEW] ** 2)",
    }
    submitted = hand_in(course, "ada", "hw1", answers, solved=False)
    (submitted / "mine.py").write_text("FEW = 12")
    (submitted / "jupyter_server_config.py").write_text("")
    gradefit("grade", "--jobs", 1, cwd=course, expect=0)
    verdict = Graded.of(course, "ada", "hw1")["mse"]
    assert any("in all" in check.call for check in verdict.checks)

    assert "runs the student's code" in replay(course, "hw1", "ada", "--to", folder).stdout
    released = {path.name for path in (course / "release/hw1").iterdir()}
    assert {path.name for path in folder.iterdir()} - {"failing-calls"} == released | {"mine.py"}
    shutil.rmtree(course)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    notebook = nbformat.read(folder / "least_squares.ipynb", 4)
    nbformat.validate(notebook)
    notebook.cells.insert(0, new_code_cell(UNAVAILABLE))
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()

    calls = [cell for cell in notebook.cells if "failing-call" in cell.metadata.get("tags", [])]
    assert {c.outputs[-1].evalue for c in calls if "return predict(" in c.source} == {"mine"}
    for check in (check for check in verdict.checks if not check.passed):
        cell = next(c for c in calls if check.label in c.source and "return mse(" in c.source)
        expected, returned = cell.outputs[0].text.split()[-1], cell.outputs[1].data["text/plain"]
        assert float(expected) == pytest.approx(float(check.expected), rel=1e-3)
        returned = returned.removeprefix("np.float64(").rstrip(")")
        assert float(returned) == pytest.approx(float(check.returned), rel=1e-3)


def test_it_gives_nothing_away_and_overwrites_nothing(tmp_path):
    course, folder = shutil.copytree(OLD, tmp_path / "course"), tmp_path / "again"
    assert "Failing calls: 1" in replay(course, "lab", "sample-bo", "--to", folder).stdout
    written = contents(folder)
    text = b"".join(written.values()).decode()
    assert "Failed: Scattered points" in text
    for secret in ("HIDDEN", "import grader_tests", "from grader_tests", "from reference_impl"):
        assert secret not in text
    for student, to, says in [
        ("sample-bo", folder, "is in use"),
        ("sample-bo", folder / "lines.ipynb", "is in use"),
        ("sample-bo", course / "release/new", "is inside"),
        ("sample-bo", course / "reference_impl/new", "is inside"),
        ("nobody", tmp_path / "new", "No student matches"),
    ]:
        with pytest.raises(GradefitError, match=says):
            replay(course, "lab", student, "--to", to)
    for name, says in [("NOTES.md", "code from reference_impl"), ("data.txt", "no marks to")]:
        shutil.copy(course / "reference_impl/lines.py", course / "source/lab" / name)
        with pytest.raises(GradefitError, match=says):
            replay(course, "lab", "sample-bo", "--to", tmp_path / "new")
    assert contents(folder) == written
    assert not (tmp_path / "new").exists()


def same(made, original):
    if isinstance(original, File):
        return (
            Path(made).name == original.name and Path(made).read_bytes() == original.text.encode()
        )
    np.testing.assert_equal(made, original)
    return (type(made), np.shape(made), getattr(made, "dtype", None)) == (
        type(original),
        np.shape(original),
        getattr(original, "dtype", None),
    )


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


@pytest.mark.parametrize("assignment", ["hw1", "hw2", "hw3", "hw4", "hw5"])
def test_each_exercise_of_the_course_is_called_with_its_exact_arguments(
    assignment, tmp_path, monkeypatch
):
    exercises = make_blueprint(Course.find(ROOT), assignment).exercises
    monkeypatch.chdir(tmp_path)
    for name, exercise in exercises.items():
        key, literals = exercise.key, Literals()
        verdict = score_locally(key, "wrong" if exercise.is_value else lambda *_: "wrong", 1)
        sources = failing_calls(key, verdict, literals)
        write(literals.files)
        if verdict.outcome == "shortcut":  # it must call a library, and so no check was run
            assert not sources
            continue
        assert sources
        received = []
        for source in sources:
            exec(source, {name: lambda *args, received=received: received.append(args)})
        if not exercise.is_value:
            assert len(received) == len(sources)
            for _, probes in key.checks:
                wanted = probes[0].case.args
                assert any(matches(args, wanted) for args in received), name


def matches(args, wanted):
    try:
        return len(args) == len(wanted) and all(map(same, args, wanted))
    except (AssertionError, ValueError):
        return False


def test_awkward_values_come_back_the_same_and_objects_are_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    literals = Literals()
    for value in [
        np.empty((0, 3)),
        np.arange(5000.0) / 7,
        np.array([np.nan, -np.inf, 0.1 + 0.2]),
        np.array([1, 2], dtype="uint8"),
        np.array(["a, b", "it's"]),
        np.float32(0.1),
        (1,),
        {"a": [None, True]},
        File("table.csv", "é,1\r\n"),
    ]:
        source = literals.source(value)
        write(literals.files)
        assert same(eval(source), value), source
    with pytest.raises(NotData):
        literals.source([same])
