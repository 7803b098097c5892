"""The zip's own run_autograder and engine, on this Python. tests/containers runs setup.sh too."""

import os
import shutil
import subprocess
import sys
import zipfile
from functools import partial

import pytest
from classroom import Graded, hand_in, small_course
from gradescope_support import SLIP, hand_in_samples, lay_out, results_in, scores, submit
from support import ROOT, copy_course, gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradescope.bundle import write_bundle
from gradefit.service.screening import why_not

SLOW_HOARD = "    sum(n for n in range(30_000_000))\n    bytearray(400 * 2**20)\n"


def autograder(course, assignment, *options):
    gradefit("gradescope", assignment, "--to", "autograder.zip", *options, cwd=course, expect=0)
    folder = lay_out(course / "autograder.zip", course.parent / "autograder")
    script = folder / "run_autograder"
    script.write_text(script.read_text().replace("/autograder", str(folder)))
    with (folder / "source/settings.sh").open("a") as settings:
        settings.write(f"PYTHON={sys.executable}\nexport PYTHONPATH={folder}/source/engine\n")
        settings.write(f"XDG_CACHE_HOME={os.environ.get('XDG_CACHE_HOME', '')}\n")
    return folder


def graded(folder, work):
    """The results, and what was printed."""
    submit(work, folder)
    done = subprocess.run([folder / "run_autograder"], capture_output=True, text=True, check=True)
    return results_in(folder), done.stdout + done.stderr


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("hw1") / "course", "hw1", "hw6")
    hand_in_samples(course)
    return course


@pytest.fixture(scope="module")
def folder(course):
    return autograder(course, "hw1")


def test_the_zip_holds_no_other_assignment_and_no_student(course, folder):
    with zipfile.ZipFile(course / "autograder.zip") as archive:
        names = archive.namelist()
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    assert "course/reference_impl/least_squares.py" in names
    others = ("hw2", "hw6", "house_prices", "gradient_descent", "submitted", "gradebook.db")
    assert not [name for name in names if any(other in name for other in others)]
    assert all(name.endswith((".py", "/engine.po")) for name in names if name.startswith("engine/"))
    assert "numpy==" in (folder / "source/requirements.lock").read_text()


def test_the_zip_replaces_only_an_untouched_one(course, tmp_path):
    target = tmp_path / "mine.zip"
    write = partial(
        write_bundle, Course.find(course), "hw1", target, ROOT / "requirements.lock", 768
    )
    write(minutes=10)
    write(minutes=20)
    target.write_text("mine")
    with pytest.raises(GradefitError, match="may hold someone's work"):
        write(minutes=10)
    assert target.read_text() == "mine"


def test_a_slip_is_marked_at_once_and_its_graded_calls_wait_for_publishing(course, folder):
    results, printed = graded(folder, course / "submitted/wrong/hw1")
    gradefit("grade", "hw1", "--student", "wrong", cwd=course)
    locally = Graded.of(course, "wrong", "hw1")
    assert scores(results) == locally.points
    assert results["score"] == sum(locally.points.values()) < 90
    assert "Written answers, worth 10 more" in results["output"]
    # Any test that is not visible would hide the total.
    assert results["visibility"] == "visible"
    assert not any("visibility" in test for test in results["tests"])

    [failed] = [test for test in results["tests"] if test["status"] == "failed"]
    assert SLIP.splitlines()[1].strip() in failed["output"]
    verdict = locally["doubling_time"]
    secrets = [check.call for check in verdict.checks if not check.passed]
    secrets += [change.summary for change in verdict.changes]
    assert len(secrets) > 1
    assert results["stdout_visibility"] == "after_published"
    for secret in secrets:
        assert secret in printed
        assert secret not in failed["output"] + results["output"]


def test_a_wrong_file_gets_its_reason(folder, tmp_path):
    (tmp_path / "hw1.zip").write_bytes(b"PK\3\4 and no more")
    results, _ = graded(folder, tmp_path)
    assert "hw1.zip cannot be unpacked" in results["output"]
    assert scores(results) == {"Not graded": None}


@pytest.mark.parametrize(
    ("students", "reason"),
    [
        ([], "'work.pdf' is a PDF, not a notebook."),
        (["blank"], "'blank.ipynb' is not the notebook of hw1, or has too little"),
        (["solved", "wrong"], "It is not clear which of 'solved.ipynb', 'wrong.ipynb' is"),
    ],
)
def test_a_pdf_does_not_hide_what_is_wrong_with_the_notebooks(course, tmp_path, students, reason):
    (tmp_path / "work.pdf").write_bytes(b"%PDF-1.7")
    for student in students:
        work = course / "submitted" / student / "hw1/least_squares.ipynb"
        shutil.copy(work, tmp_path / f"{student}.ipynb")
    assert why_not(tmp_path, "hw1", ["least_squares"]).startswith(reason)


@pytest.mark.slow
def test_a_notebook_left_out_is_not_called_a_repair_at_no_cost(tmp_path):
    course = small_course(tmp_path / "course")
    work = hand_in(course, "sample", "ps")
    cells = [nbgrader_cell("written", "why", "Because it is so.", 10)]
    write_notebook(course / "source/ps/essay.ipynb", cells)
    results, _ = graded(autograder(course, "ps"), work)
    assert "essay.ipynb was not handed in" in results["output"]
    assert "no cost" not in results["output"]


def test_a_held_exercise_has_no_score_and_calls_for_staff(course, folder, tmp_path):
    answer = "import not_installed\ndef doubling_time(years, counts):\n    return not_installed.f()"
    work = hand_in(course, "held", "hw1", {"doubling_time": answer})
    shutil.make_archive(tmp_path / "my work", "zip", work)
    results, _ = graded(folder, tmp_path)
    assert scores(results)["doubling_time: held for your marker"] is None
    assert results["output"].startswith("NEEDS STAFF")
    assert "doubling_time" in results["extra_data"]["needs_staff"]


@pytest.mark.slow
def test_a_right_answer_that_needs_the_usual_memory_is_held(course, folder):
    answer = SLIP.replace("np.log(", "np.log2(").replace("    return", f"{SLOW_HOARD}    return")
    answer += "doubling_time([1, 2], [1, 2])\n"  # so that it has failed once before its test
    results, _ = graded(folder, hand_in(course, "lavish", "hw1", {"doubling_time": answer}))
    assert scores(results)["doubling_time: held for your marker"] is None
    assert results["output"].startswith("NEEDS STAFF")
    assert "256 MB" in str(results["tests"])


@pytest.mark.parametrize(
    ("file", "added", "logged"),
    [
        ("course/grader_tests/hw1/data.py", "raise ValueError('CANARY')", "CANARY"),
        ("settings.sh", "SECONDS_ALLOWED=0.01", "TERM"),
    ],
)
def test_a_fault_calls_for_staff_who_alone_see_its_log(course, folder, file, added, logged):
    path = folder / "source" / file
    sound = path.read_text()
    path.write_text(f"{sound}\n{added}\n")
    try:
        results, printed = graded(folder, course / "submitted/solved/hw1")
    finally:
        path.write_text(sound)
    assert "not a mark of zero" in results["output"]
    assert results["extra_data"]["needs_staff"]
    assert results["stdout_visibility"] == "hidden"
    assert logged in printed
    assert logged not in str(results)


def test_ordinary_tests_in_chinese_with_settings_that_do_not_travel(tmp_path):
    (tmp_path / "data").mkdir()
    config = f"c.Gradefit.language = 'zh-Hans'\nc.Gradefit.shared_data = ['{tmp_path}/data']"
    course = small_course(tmp_path / "course", f"{config}\nc.Gradefit.unconfined = True")
    (course / "requirements.txt").write_text("\ufeffstatsmodels==0.14.4\r\n")
    folder = autograder(course, "ps")
    (tmp_path / "data").rmdir()
    assert "\nstatsmodels==0.14.4\n" in (folder / "source/requirements.txt").read_text()
    assert "fonts-noto-cjk" in (folder / "source/settings.sh").read_text()
    answers = {
        "double": "def double(x):\n    return len(bytearray(300 * 2**20)) and x + x",
        "halve": f"def halve(x):\n    return open('{folder}/source/settings.sh') and x / 2",
    }
    results, printed = graded(folder, hand_in(course, "sample", "ps", answers))
    assert [bool(test.get("score")) for test in results["tests"]] == [False, False, True]
    assert "score" not in results["tests"][0]  # held, since `grade` would allow that memory
    assert "完整反馈" in results["output"]
    assert printed.startswith("完整反馈")
    assert "1522756" not in str(results)


@pytest.mark.parametrize("target", ["autograder", "handouts/hw1.zip", "source/hw1/a.zip"])
def test_the_zip_is_not_written_where_students_would_get_it(course, target):
    assert target in gradefit("gradescope", "hw1", "--to", target, cwd=course, expect=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize("assignment", [path.name for path in sorted(ROOT.glob("source/hw*"))])
def test_each_assignment_is_whole_in_its_zip(tmp_path, assignment):
    gradefit("init", "course", cwd=tmp_path, expect=0)
    folder = autograder(tmp_path / "course", assignment)
    results, _ = graded(folder, hand_in(tmp_path / "course", "sample", assignment))
    assert {test["status"] for test in results["tests"]} == {"passed"}
