"""Only what marks rest on puts a submission out of date."""

import shutil
from pathlib import Path

import nbformat
import pytest
from classroom import Graded, hand_in, results
from nbformat.v4 import new_markdown_cell
from support import copy_course, find_cell, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.gradebook.digests import assignment_digest

pytestmark = pytest.mark.slow


def change(path, edit):
    notebook = nbformat.read(path, 4)
    edit(notebook)
    nbformat.write(notebook, path)


def reword(notebook):
    find_cell(notebook, "why").source += "\n\n**Rubric.** Full marks for any reason."
    notebook.cells.insert(0, new_markdown_cell("A new welcome."))


def standing(course):
    return {student: (r.status, r.total) for student, r in results(course, "lab").items()}


def test_old_and_new_marks_outlast_an_edit_of_prose_but_not_one_of_a_test(tmp_path, command):
    course = shutil.copytree(Path(__file__).with_name("course-0.1.0"), tmp_path / "course")
    source = course / "source/lab/lines.ipynb"
    command("build", "--no-run", cwd=course)
    hand_in(course, "early", "lab", {"why": None})
    command("grade", cwd=course)
    before = standing(course)
    assert all(status != "needs_attention" for status, _ in before.values())

    change(source, reword)
    assert standing(course) == before
    command("feedback", cwd=course)
    assert "Your line predicts" in (course / "feedback/sample-bo/lab/lines.html").read_text()

    # Handed out before the edit, and graded after it.
    shutil.copytree(course / "submitted/early", course / "submitted/late")
    command("grade", cwd=course)
    assert standing(course) == before | {"late": before["early"]}
    assert results(course, "lab")["late"].status == "graded"  # its blank needs no marker
    assert "any reason" not in str(Graded.of(course, "late", "lab").notebook)

    with (course / "grader_tests/lab.py").open("a") as tests:
        tests.write("STRICTER = True\n")
    assert {status for status, _ in standing(course).values()} == {"needs_attention"}


RUBRIC = "# === BEGIN MARK SCHEME ===\n# 2 points: a loop\n# === END MARK SCHEME ==="


@pytest.mark.parametrize(
    ("file", "old", "new", "counts"),
    [
        ("a.ipynb", "Because", "Since", False),
        ("a.ipynb", "a loop", "any loop", False),
        ("DATA.md", "Notes", "More notes", False),
        ("a.ipynb", '"points": 7', '"points": 8', True),
        ("a.ipynb", "total = 1", "total = 2", True),
        ("data.txt", "1 2", "1 3", True),
    ],
)
def test_what_the_digest_takes_in(tmp_path, file, old, new, counts):
    folder = copy_course(tmp_path) / "source/ps"
    cells = [
        nbgrader_cell("answer", "total", f"{RUBRIC}\ntotal = 1"),
        nbgrader_cell("written", "why", "Because.", 7),
    ]
    write_notebook(folder / "a.ipynb", cells)
    (folder / "DATA.md").write_text("Notes")
    (folder / "data.txt").write_text("1 2")
    before = assignment_digest(Course.find(tmp_path), "ps")
    (folder / file).write_text((folder / file).read_text().replace(old, new))
    assert (assignment_digest(Course.find(tmp_path), "ps") != before) == counts


def test_a_markdown_file_that_code_reads_is_data(tmp_path):
    folder = copy_course(tmp_path) / "source/ps"
    write_notebook(folder / "a.ipynb", [nbgrader_cell("given", "setup", "open('poem.md')")])
    digests = set()
    for text in ("Roses", "Violets"):
        (folder / "poem.md").write_text(text)
        digests.add(assignment_digest(Course.find(tmp_path), "ps"))
    assert len(digests) == 2
