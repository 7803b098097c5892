"""Handing in work, and reading what came of it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

import nbformat
from nbformat.v4 import new_code_cell
from nbgrader.api import Gradebook
from support import copy_course, find_cell, gradefit, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.gradebook.standings import load_results
from gradefit.judge.graded import read_graded, verdicts
from gradefit.notebooks.source import read_source


def solution(body):
    return f"### BEGIN SOLUTION\n{body}\n### END SOLUTION"


def hidden(body):
    return f"### BEGIN HIDDEN TESTS\n{body}\n### END HIDDEN TESTS"


def function_cell(name, parameters, body):
    inside = "\n".join(f"    {line}" for line in solution(body).split("\n"))
    return nbgrader_cell("answer", name, f"def {name}({parameters}):\n{inside}")


def small_course(folder, config="", written=False):
    """An ordinary nbgrader assignment, `ps`: double (2 points), halve (3) and square (5)."""
    cells = [
        nbgrader_cell(
            "given", "setup", "import numpy as np\nfrom numpy.testing import assert_allclose"
        ),
        function_cell("double", "x", "return x + x"),
        nbgrader_cell("test", "test_double", hidden("assert double(21) == 42"), 2),
        function_cell("halve", "x", "return x / 2"),
        nbgrader_cell(
            "test",
            "test_halve",
            hidden("assert_allclose(halve(np.array([7.0, 9.0])), [3.5, 4.5])"),
            3,
        ),
        function_cell("square", "x", "return x * x"),
        nbgrader_cell(
            "test", "test_square", hidden("assert square(1234) == 1522756  # CANARY-TEST"), 5
        ),
    ]
    if written:
        cells.append(nbgrader_cell("written", "why", "Because it is so.", 10))
    copy_course(folder, config=config)
    write_notebook(folder / "source/ps/sums.ipynb", cells)
    (folder / "source/ps/data.txt").write_text("1 2 3")
    gradefit("build", "--no-run", cwd=folder, expect=0)
    return folder


@contextmanager
def editing(course):
    path = course / "source/ps/sums.ipynb"
    notebook = nbformat.read(path, 4)
    yield notebook
    nbformat.write(notebook, path)


def book(course):
    return Gradebook(f"sqlite:///{course}/gradebook.db", "regression")


def hand_in(course, student, assignment, answers=None, after=None, solved=True):
    """The release with `answers` by cell id, and new cells `after` others.

    Other answers are the source's or, unless `solved`, the stubs; an answer of None is the stub.
    """
    [path] = (course / "release" / assignment).glob("*.ipynb")
    notebook = nbformat.v4.to_notebook(json.loads(path.read_bytes()))
    source = read_source(course / "source" / assignment / path.name)
    for cell in notebook.cells:
        role = cell.metadata.get("nbgrader", {})
        if role.get("solution"):
            model = find_cell(source, role["grade_id"])
            lines = [line for line in model.source.split("\n") if "###" not in line]
            answer = (answers or {}).get(role["grade_id"], "\n".join(lines) if solved else None)
            cell.source = cell.source if answer is None else answer
    for name, sources in (after or {}).items():
        position = (
            len(notebook.cells)
            if name == "end"
            else notebook.cells.index(find_cell(notebook, name)) + 1
        )
        notebook.cells[position:position] = map(
            new_code_cell, [sources] if isinstance(sources, str) else sources
        )
    folder = course / "submitted" / student / assignment
    folder.mkdir(parents=True, exist_ok=True)
    (folder / path.name).write_text(json.dumps(notebook))
    return folder


def edit(notebook, edits):
    """Apply each [how, cell id, text] to a notebook's cells."""
    for how, name, text in edits:
        cell = find_cell(notebook, name)
        position = notebook.cells.index(cell)
        if how in ("cell_before", "cell_after"):
            notebook.cells.insert(position + (how == "cell_after"), new_code_cell(text))
        elif how == "delete":
            del notebook.cells[position]
        else:
            forms = {"prepend": f"{text}\n{cell.source}", "append": f"{cell.source}\n{text}"}
            cell.source = text if how == "replace" else forms[how]


def hand_in_case(course, case, solved=True):
    """One of the sample cases in tests/judge/cases, as the student with the case's id."""
    folder = hand_in(course, case["id"], case["assignment"], solved=solved)
    [path] = folder.glob("*.ipynb")
    notebook = nbformat.v4.to_notebook(json.loads(path.read_bytes()))
    edit(notebook, case["edits"])
    path.write_text(json.dumps(notebook))
    for name, text in case.get("files", {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def results(course, assignment):
    return {result.student.id: result for result in load_results(Course.find(course), assignment)}


@dataclass
class Graded:
    """One student's graded notebook."""

    notebook: nbformat.NotebookNode

    @classmethod
    def of(cls, course, student, assignment):
        [path] = (course / "source" / assignment).glob("*.ipynb")
        return cls(read_graded(Course.find(course), student, assignment, path.stem))

    def __getitem__(self, exercise):
        return verdicts(self.notebook)[f"test_{exercise}"]

    @property
    def points(self):
        return {verdict.exercise: verdict.points for verdict in verdicts(self.notebook).values()}

    @property
    def lost(self):
        """The exercises that did not earn all their points."""
        return {v.exercise for v in verdicts(self.notebook).values() if v.points < v.max_points}

    @property
    def own_outputs(self):
        added = (cell for cell in self.notebook.cells if "nbgrader" not in cell.metadata)
        return [output for cell in added for output in cell.get("outputs", [])]

    @property
    def printed(self):
        return "".join(output.get("text", "") for output in self.own_outputs)

    @property
    def errors(self):
        return [output.ename for output in self.own_outputs if output.output_type == "error"]
