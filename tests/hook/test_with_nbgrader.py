"""nbgrader's own commands, with the hook and without it."""

import getpass
import shutil
import sys

import pytest
from classroom import hand_in, results, small_course
from nbgrader.api import Gradebook
from support import copy_course, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="nbgrader's exchange needs POSIX")

ASSIGNMENTS = ("hw1", "hw2", "hw3", "hw4", "hw5", "hw6")
# One process for a row of commands, since each start of nbgrader takes seconds.
COMMANDS = """
import sys
from nbgrader.apps import NbGraderApp
for command in sys.argv[1:]:
    NbGraderApp.launch_instance(command.split())
    NbGraderApp.instance().reset()
"""


def nbgrader(*commands, cwd, env=None, expect=0):
    return run("python", "-c", COMMANDS, *commands, cwd=cwd, env=env, expect=expect)


@pytest.mark.slow
def test_the_whole_round_through_an_exchange(tmp_path):
    exchange, home = tmp_path / "exchange", tmp_path / "student"
    exchange.mkdir(mode=0o777)
    home.mkdir()
    shared = (
        f"c.Exchange.root = {str(exchange)!r}\nc.Exchange.cache = {str(tmp_path / 'cache')!r}\n"
    )
    course = copy_course(tmp_path / "course", "hw1", config=shared)
    (home / "nbgrader_config.py").write_text(
        f"c.CourseDirectory.course_id = 'regression'\n{shared}"
    )
    committed = {path.name: path.read_bytes() for path in (course / "release/hw1").iterdir()}
    shutil.rmtree(course / "release")

    nbgrader("generate_assignment hw1", "release_assignment hw1", cwd=course)
    nbgrader("fetch_assignment hw1", cwd=home)
    assert {path.name: path.read_bytes() for path in (home / "hw1").iterdir()} == committed
    untouched = nbgrader("validate hw1/least_squares.ipynb", cwd=home).stdout
    assert "FAILED ON 9 CELL(S)" in untouched  # eight tests and the written answer
    assert "not attempted" in untouched

    work = hand_in(
        course, "draft", "hw1", {"mse": "def mse(y, y_hat): return np.sum((y - y_hat) ** 2)"}
    )
    shutil.move(work / "least_squares.ipynb", home / "hw1/least_squares.ipynb")
    shutil.rmtree(course / "submitted")
    checked = nbgrader("validate hw1/least_squares.ipynb", "submit hw1", cwd=home).stdout
    assert "FAILED ON 1 CELL(S)" in checked
    assert "Hint:" in checked

    nbgrader(
        "collect hw1", "autograde hw1", "generate_feedback hw1", "release_feedback hw1", cwd=course
    )
    nbgrader("fetch_feedback hw1", cwd=home)
    result = results(course, "hw1")[getpass.getuser()]
    assert [
        mark.cell for mark in result.marks if not mark.by_marker and mark.auto < mark.max_points
    ] == ["test_mse"]
    assert result.submitted_at is not None
    [page] = home.glob("hw1/feedback/*/least_squares.html")
    assert page.read_bytes() == next(course.glob("feedback/*/hw1/*.html")).read_bytes()
    assert "grader_tests" not in page.read_text()


@pytest.mark.slow
def test_the_solutions_earn_every_point_under_an_unconfigured_nbgrader(tmp_path):
    """tests/course/test_demo.py shows the same of gradefit's engine."""
    course = copy_course(tmp_path, *ASSIGNMENTS)
    (course / "nbgrader_config.py").unlink()
    for assignment in ASSIGNMENTS:
        hand_in(course, "solved", assignment)
    commands = [
        f"{command} {name} --force"
        for name in ASSIGNMENTS
        for command in ("generate_assignment", "autograde")
    ]
    nbgrader(*commands, cwd=course, env={"PYTHONPATH": str(course)})
    with Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        assert [gradebook.find_submission(name, "solved").code_score for name in ASSIGNMENTS] == [
            90
        ] * len(ASSIGNMENTS)


BUTTON = """
from nbgrader.apps import NbGraderAPI
from nbgrader.apps.baseapp import NbGrader
app = NbGrader()
app.load_config_file()
print(NbGraderAPI(config=app.config).autograde("ps", "ada")["success"])
"""


@pytest.mark.slow
def test_formgraders_button_is_confined_and_a_missing_engine_stops_nbgrader(tmp_path):
    course = small_course(tmp_path / "why? 100%20 #1")
    for student in ("ada", "bo"):
        hand_in(course, student, "ps", after={"end": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/gradefit.py").write_text("raise ImportError('not installed')")
    stopped = run(
        "nbgrader",
        "autograde",
        "ps",
        cwd=course,
        env={"PYTHONPATH": str(tmp_path / "broken")},
        expect=1,
    )
    assert "needs gradefit" in stopped.stderr
    assert not (course / "autograded").exists()

    assert run("python", "-c", BUTTON, cwd=course, expect=0).stdout == "True\n"
    assert {student: result.score for student, result in results(course, "ps").items()} == {
        "ada": 10,
        "bo": None,
    }
    assert not (tmp_path / "ran").exists()
