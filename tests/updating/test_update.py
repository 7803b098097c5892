"""Updating a whole course. No test rests on what today's template says."""

import shutil
import subprocess
import sys

import nbformat
import pytest
from classroom import book, hand_in, results
from support import ROOT, find_cell, gradefit

from gradefit.cli.course_template import write_course
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import read_files_in, write_atomically
from gradefit.gradebook.digests import assignment_digest
from gradefit.languages import Language
from gradefit.updating import applying
from gradefit.updating.planning import make_plan
from gradefit.updating.versions import (
    BASE_FILE,
    OLD_BASES,
    Base,
    guess_base,
    load,
    read_text,
    readable,
)

HW1 = "source/hw1/least_squares.ipynb"
OLD = load(OLD_BASES, dict[str, Base])
LINES = "reference_impl/lines.py"
KILLED_AT_SECOND_FILE = """
import os, sys
from gradefit.cli import main
from gradefit.updating import applying, planning

def finish(course, real=applying.finish, write=planning.Change.write, written=[]):
    def write_or_die(change, root):
        if written:
            os.kill(os.getpid(), 9)
        written.append(write(change, root))
    planning.Change.write = write_or_die
    return real(course)

applying.finish = finish
main()
"""


def old_course(folder, version, *assignments):
    """As that version's `init` wrote it, with all but these assignments dropped."""
    for path, text in OLD[version].files.items():
        if not path.startswith("source/") or path.split("/")[1] in assignments:
            write_atomically(folder / path, text)
    return folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def same_as_new(course, language, *folders):
    write_course(fresh := course.parent / "fresh", language)
    files = load(fresh / BASE_FILE, Base).files
    paths = [path for path in files if path.startswith(folders)]
    assert paths
    return all(readable(p, read_text(course / p)) == readable(p, files[p]) for p in paths)


@pytest.fixture
def lab(tmp_path):
    """A small course that 0.2.0 graded, and its files as a base."""
    folder = shutil.copytree(ROOT / "tests/gradebook/course-0.2.0", tmp_path / "course")
    code = ("source/", "grader_tests/", "reference_impl/")
    paths = (path for path in read_files_in(folder) if path.startswith(code) and "pyc" not in path)
    return Course.find(folder), Base(Language.ENGLISH, {p: read_text(folder / p) for p in paths})


def changed(base, files):
    return Base(base.language, base.files | files)


def carry_out(course, plan, named=()):
    applying.begin(course, plan, named)
    return applying.finish(course)[1]


@pytest.mark.parametrize("version", OLD)
def test_the_version_is_told_from_an_edited_checkout_with_crlf(tmp_path, version):
    course = old_course(tmp_path, version, "hw1", "hw2")
    (course / "grader_tests/hw1/line.py").write_text("mine")
    for path, content in read_files_in(course).items():
        (course / path).write_bytes(content.replace(b"\n", b"\r\n"))
    assert guess_base(course, Base(Language.ENGLISH, {})) == OLD[version]


def test_graded_work_keeps_its_shared_files_and_stays_up_to_date(lab):
    course, base = lab
    files = {LINES: base.files[LINES] + "NEW = 1\n", "grader_tests/other.csv": "1\n"}
    new = changed(base, files | {"source/lab/notes.txt": "New.\n"})
    plan = make_plan(course, base, new, [], [])
    assert (list(plan.left), plan.waiting) == (["lab"], {LINES: ["lab"]})
    carry_out(course, plan)
    assert (course.root / "grader_tests/other.csv").exists()
    assert results(course.root, "lab")["sample-ada"].has_marks

    later = make_plan(course, load(course.root / BASE_FILE, Base), new, ["lab"], [])
    assert [change.path for change in later.changes] == [LINES, "source/lab/notes.txt"]


def test_graded_work_gets_its_quiz_and_stays_up_to_date(lab):
    course, base = lab
    quiz = "grader_tests/lab/quiz.py"
    new = changed(base, {quiz: "", "source/lab/notes.txt": "New.\n"})
    assert not make_plan(course, base, new, [], ["lab"]).changes
    plan = make_plan(course, base, new, [], [])
    assert [change.path for change in plan.changes] == [quiz]
    carry_out(course, plan)
    assert results(course.root, "lab")["sample-ada"].has_marks


def test_an_assignment_that_needs_a_held_file_is_told_what_to_name(lab):
    course, base = lab
    shutil.copytree(course.source("lab"), course.source("next"))
    own = "grader_tests/next/__init__.py"
    write_atomically(course.root / own, text := "from reference_impl import lines\n")
    base = changed(base, {own: text})
    new = changed(base, {LINES: f"{base.files[LINES]}NEW = 1\n", own: f"{text}lines.NEW\n"})
    assert "run `gradefit update lab`" in make_plan(course, base, new, [], []).left["next"]


def test_a_merge_that_would_not_build_is_left_out(lab):
    course, base = lab
    base = changed(base, {LINES: f"OLD = 1\n{base.files[LINES]}"})
    (course.root / LINES).write_text(f"{base.files[LINES]}MINE = OLD\n")
    new = changed(base, {LINES: base.files[LINES].replace("OLD", "NEW", 1)})
    plan = make_plan(course, base, new, ["lab"], [])
    assert (plan.changes, plan.unbuildable) == ([], ["lab"])
    assert "name 'OLD' is not defined" in plan.left["lab"]


def test_an_assignment_of_your_own_is_not_merged_with_its_namesake(lab):
    course, base = lab
    new = changed(base, {"source/lab/notes.txt": "New.\n"})
    own = {path: text for path, text in base.files.items() if not path.startswith("source/")}
    plan = make_plan(course, Base(base.language, own), new, ["lab"], [])
    assert (plan.changes, list(plan.left)) == ([], ["lab"])


def test_an_edit_made_meanwhile_is_never_overwritten(lab):
    course, base = lab
    plan = make_plan(course, base, changed(base, {"a.md": "New.\n", "b.md": "New.\n"}), [], [])
    (course.root / "a.md").write_text("Mine.\n")
    with pytest.raises(GradefitError, match=r"a\.md changed meanwhile"):
        applying.begin(course, plan, [])
    (course.root / "a.md").unlink()
    applying.begin(course, plan, [])
    (course.root / "a.md").write_text("Mine.\n")
    applying.finish(course)
    assert [read_text(course.root / name) for name in ("a.md", "b.md")] == ["Mine.\n", "New.\n"]
    assert "a.md" not in load(course.root / BASE_FILE, Base).files


def test_a_new_course_is_up_to_date(tmp_path):
    write_course(tmp_path)
    assert "The course is up to date." in gradefit("update", cwd=tmp_path, expect=0).stdout


@pytest.mark.slow
def test_an_edited_graded_and_marked_course_keeps_every_edit_and_mark(tmp_path):
    course = old_course(tmp_path / "course", "0.2.0 en", "hw1", "hw2")
    notebook = nbformat.read(course / HW1, 4)
    dropped = {"task_fahrenheit_fit", "fahrenheit_fit", "test_fahrenheit_fit"}
    notebook.cells = [cell for cell in notebook.cells if cell.id not in dropped]
    title, lines = find_cell(notebook, "title"), find_cell(notebook, "read_the_lines")
    title.source = "\n".join(row for row in title.source.split("\n") if "fahrenheit" not in row)
    lines.source = lines.source.replace('answered("fahrenheit_fit")', "False")
    find_cell(notebook, "test_mse").metadata.nbgrader.points = 11
    notebook.cells.append(nbformat.v4.new_markdown_cell("Office hours are on Friday."))
    nbformat.write(notebook, course / HW1)
    edit(course / "grader_tests/hw1/__init__.py", " fahrenheit_fit,", "")
    edit(course / "grader_tests/hw1/__init__.py", '    "fahrenheit_fit",\n', "")
    edit(course / "grader_tests/hw2/landscape.py", '"""', '"""Mine. ')
    edit(course / "nbgrader_config.py", '"regression"', '"stat101"')
    gradefit("build", "--no-run", cwd=course, expect=0)
    hand_in(course, "ann", "hw1")
    gradefit("grade", cwd=course, expect=0)
    with book(course) as gradebook:
        place = ("written_residuals", "least_squares", "hw1", "ann")
        grade = gradebook.find_grade(*place)
        grade.manual_score, grade.needs_manual_grade = 7, False
        gradebook.find_comment(*place).manual_comment = "Well put."
        gradebook.db.commit()
    before, graded = results(course, "hw1")["ann"], assignment_digest(Course.find(course), "hw1")
    files = read_files_in(course)

    assert "--yes" in gradefit("update", cwd=course, expect=2).stderr
    assert read_files_in(course) == files
    assert "hw1 is left alone" in gradefit("update", "--yes", cwd=course).stdout
    assert assignment_digest(Course.find(course), "hw1") == graded
    assert results(course, "hw1")["ann"] == before
    [backup] = (course / ".gradefit/backups").iterdir()
    saved = read_files_in(backup)
    assert all(saved[path] == files[path] for path in files if path.startswith("grader_tests/hw2"))

    assert "left alone" not in gradefit("update", "hw1", "--yes", cwd=course).stdout
    gradefit("build", cwd=course, expect=0)
    gradefit("grade", cwd=course, expect=0)
    after = results(course, "hw1")["ann"]
    assert (after.score, after.comments) == (before.score, before.comments)
    assert after.score == after.max_score - 3
    text = readable(HW1, read_text(course / HW1))
    assert all(part in text for part in ("Office hours", "if False:", "test_mse] 11 points"))
    assert "[cell fahrenheit_fit]" not in text
    assert (course / "grader_tests/hw2/landscape.py").read_text().startswith('"""Mine. ')
    assert Course.find(course).course_id == "stat101"
    assert not {"hw3", "hw4", "hw5", "hw6"} & set(Course.find(course).assignments())
    assert same_as_new(course, Language.ENGLISH, "source/hw2", "grader_tests/hw1/line", "docs")
    assert "up to date" in gradefit("update", "hw1", cwd=course, expect=0).stdout


@pytest.mark.slow
@pytest.mark.parametrize("version", ["0.1.0 en", "0.2.0 zh-Hans", "0.2.0 zh-Hant"])
def test_an_update_that_is_killed_is_finished_by_the_next(tmp_path, version):
    course = old_course(tmp_path / "course", version, "hw1")
    command = [sys.executable, "-c", KILLED_AT_SECOND_FILE, "update", "--yes"]
    assert subprocess.run(command, cwd=course, capture_output=True).returncode == -9
    assert "cut short" in gradefit("build", cwd=course, expect=2).stderr
    gradefit("update", cwd=course, expect=0)
    assert same_as_new(course, OLD[version].language, "source/hw1", "grader_tests/hw1", "docs")
    gradefit("build", cwd=course, expect=0)
