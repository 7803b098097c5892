"""The manual's steps for adapting the course, read from it and followed to the letter."""

import re
import shlex
from contextlib import contextmanager
from textwrap import dedent

import nbformat
import pytest
from classroom import Graded, hand_in
from support import copy_course, find_cell, gradefit, manual

from gradefit.exercises.loading import graded, load_exercises

pytestmark = pytest.mark.slow


def block(text, language):
    return dedent(re.search(rf"```{language}\n(.*?) *```", text, re.S)[1])


@contextmanager
def editing(path):
    notebook = nbformat.read(path, 4)
    yield notebook
    nbformat.write(notebook, path)


def change(cell, pattern, new):
    cell.source, count = re.subn(pattern, new, cell.source)
    assert count == 1, pattern


def test_drop_an_exercise(tmp_path):
    course = copy_course(tmp_path, "hw1")
    steps = re.split(r"\n\d\. ", manual("teaching.md", "Drop an exercise"))
    name, (file, *own_cells) = re.findall("`(.+?)`", steps[0])[0], re.findall("`(.+?)`", steps[1])
    with editing(course / file) as notebook:
        points = find_cell(notebook, f"test_{name}").metadata.nbgrader.points
        for cell in own_cells:
            notebook.cells.remove(find_cell(notebook, cell))
        change(find_cell(notebook, "title"), rf"\|.*`{name}`.*\n", "")
        waiting = find_cell(notebook, re.search("`(.+?)`", steps[3])[1])
        change(waiting, re.escape(block(steps[3], "python").strip()), "")
    assert f"{name}: it is declared" in gradefit("build", cwd=course, expect=2).stderr
    package = course / re.search("`(.+?)`", steps[4])[1]
    package.write_text(re.sub(rf'"?{name}"?,', "", package.read_text()))
    gradefit("build", "hw1", cwd=course, expect=0)

    released = nbformat.read(course / "release/hw1/least_squares.ipynb", 4)
    assert f"**{100 - points:g}**" in find_cell(released, "title").source
    assert name not in (course / "release/hw1/hw1_selfcheck.py").read_text()


def test_swap_a_data_set(tmp_path):
    course, steps = copy_course(tmp_path, "hw1"), manual("teaching.md", "Swap a data set")
    (course / re.search("Replace `(.+?)`", steps)[1]).write_text(block(steps, "csv"))
    said = gradefit("build", "hw1", cwd=course, expect=2).stderr
    assert dedent(said.partition("\n")[2]) == block(steps, "text")
    with editing(course / "source/hw1/least_squares.ipynb") as notebook:
        for cell, old, new in re.findall(r"\| `(\w+)` \| (\S+) \| (\S+) \|", steps):
            change(find_cell(notebook, cell), re.escape(old), new)
    for command in re.findall("`gradefit (.+?)`", steps.partition("\n5. ")[2]):
        gradefit(*shlex.split(command), cwd=course, expect=0)
    assert (course / "release/hw1/transistors.csv").read_text() == block(steps, "csv")


def test_start_a_new_assignment(tmp_path):
    course, steps = copy_course(tmp_path), manual("exercises.md", "Start a new assignment")
    for command in block(steps, "sh").splitlines():
        gradefit(*shlex.split(command)[1:], cwd=course, expect=0)
    assert [path.name for path in (course / "source/lab1").iterdir()] == ["lab1.ipynb"]
    assert (course / "handouts/lab1.ipynb").is_file()
    hand_in(course, "right", "lab1", {"spread": "def spread(v): return np.ptp(v)"})
    hand_in(course, "wrong", "lab1", {"spread": "def spread(v): return v.max() + v.min()"})
    gradefit("grade", cwd=course, expect=0)
    assert Graded.of(course, "right", "lab1").points == {"spread": 8}
    assert Graded.of(course, "wrong", "lab1")["spread"].points == 4

    assert "is there already" in gradefit("new", "lab1", cwd=course, expect=2).stderr
    assert "cannot name" in gradefit("new", "../lab-2", cwd=course, expect=2).stderr

    quoted = block(manual("exercises.md", "Quoted figures"), "python")
    (course / "grader_tests/lab1").mkdir(parents=True)
    (course / quoted.split()[1]).write_text(quoted)
    assert "task_spread should say: 26.5" in gradefit("build", cwd=course, expect=2).stderr
    marked = block(manual("exercises.md", "What `build` refuses"), "markdown")
    with editing(course / "source/lab1/lab1.ipynb") as notebook:
        notebook.cells[2].source += f" Expect 26.5.\n{marked.splitlines()[1]}"
    assert "FOR STUDENTS" in gradefit("build", cwd=course, expect=2).stderr
    with editing(course / "source/lab1/lab1.ipynb") as notebook:
        change(notebook.cells[2], re.escape(marked.splitlines()[1]), marked)
    gradefit("build", cwd=course, expect=0)


def test_no_exercise_waits_for_one_that_was_dropped(tmp_path):
    def awaited():
        exercises = graded(load_exercises(tmp_path, "hw1")).values()
        return {earlier.name for each in exercises for earlier in each.builds_on}

    package = copy_course(tmp_path, "hw1") / "grader_tests/hw1/__init__.py"
    before = awaited()
    package.write_text(re.sub(r".*\bplot_fit\b.*\n", "", package.read_text()))
    assert before - awaited() == {"plot_fit"}
