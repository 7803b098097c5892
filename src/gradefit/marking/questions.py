"""What there is to mark in an assignment, with the model answers and rubrics from its source."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.rubrics import RubricItem
from gradefit.languages import MODEL_HEADING, RUBRIC_HEADING
from gradefit.notebooks import cells
from gradefit.notebooks.markup import private_parts, public_part
from gradefit.notebooks.source import fill_in_points, read_notebooks
from gradefit.pages.markdown import Attachments

_MARKER = re.compile(r"^.*(BEGIN|END) (SOLUTION|MARK SCHEME).*\n?", re.M)
# The box tells an item, which students will read, from an ordinary list that was meant for markers.
_ITEM = re.compile(
    r"^[-*] \[ \] *(?P<points>[-−+]?\d+(?:[.,]\d+)?)[^\d:：\n]*[:：] *(?P<text>\S.*)"
    r"(?P<note>(?:\n[ \t]+\S.*)*)",
    re.M,
)


@dataclass(frozen=True)
class Question:
    """A graded cell: a written answer, a task, or an exercise's test."""

    assignment: str
    notebook: str
    cell: str
    name: str
    is_written: bool  # a person marks it, rather than a test
    answer_cell: str  # where the answer is, and the comment goes; "" if there is none
    is_task: bool  # its answer is wherever the student put it
    prompt: str  # markdown, like the next two
    model: str
    guidance: str  # the rubric, apart from its items
    items: list[RubricItem]
    prompt_pictures: Attachments  # apart from the next, as Jupyter calls them all image.png
    model_pictures: Attachments  # also the guidance's

    @property
    def key(self) -> str:
        return f"{self.assignment}/{self.notebook}/{self.cell}"

    def is_answered_in(self, cell: dict[str, Any]) -> bool:
        """Whether this cell of a graded notebook holds some of the student's answer."""
        role = cell["metadata"].get("nbgrader", {})
        if self.is_task or not self.answer_cell:
            return bool(role.get("solution") or not role.get("grade_id"))
        return bool(role.get("grade_id") == self.answer_cell)


def read_questions(course: Course, assignment: str) -> Iterator[Question]:
    for name, notebook in read_notebooks(course, assignment).items():
        with suppress(GradefitError):  # a wrong name is for `build` to refuse
            fill_in_points(notebook, name)
        for position, cell in enumerate(notebook.cells):
            if cells.has_points(cell):
                yield _question(assignment, name, notebook.cells, position)


def split_rubric(text: str) -> tuple[str, str, list[RubricItem]]:
    """The model answer, the rubric's prose and its items."""
    model, *rest = RUBRIC_HEADING.split(text, maxsplit=1)
    rubric = "".join(rest)
    if heading := MODEL_HEADING.match(model.strip()):
        model = model.strip()[heading.end() :]
    items = [
        RubricItem(
            float(found["points"].replace("−", "-").replace(",", ".")),
            found["text"].strip(),
            " ".join(re.sub(r"(?m)^\s+[-*] ", "", found["note"]).split()),
        )
        for found in _ITEM.finditer(rubric)
    ]
    return model.strip(), _ITEM.sub("", rubric).strip(), items


def as_code(source: str) -> str:
    """Markdown that shows the source as Python."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", source)), default=0))
    return f"{fence}python\n{source}\n{fence}"


def _question(assignment: str, name: str, every: list[NotebookNode], position: int) -> Question:
    cell = every[position]
    is_test = cells.is_test(cell)
    where = cells.answer_position(every, cells.exercise_name(cell)) if is_test else position
    answer = cell if where is None else every[where]
    earlier = [] if cells.is_task(cell) else every[: position if where is None else where]
    texts = [c for c in earlier if c.cell_type == "markdown" and not cells.is_answer(c)]
    asking = [texts[-1].source] if texts else []
    asking_pictures = texts[-1].get("attachments", {}) if texts else {}
    pictures = answer.get("attachments", {})
    if answer.cell_type == "code":
        private = as_code(_MARKER.sub("", answer.source))
    elif cells.is_task(cell) or private_parts(answer.source):
        asking.append(public_part(answer.source))
        private = "\n\n".join(private_parts(answer.source))
        if cells.is_task(cell) and not RUBRIC_HEADING.search(private):
            private = f"**Rubric.**\n\n{private}"  # a mark scheme is a rubric already
    else:
        private = answer.source
    return Question(
        assignment,
        name,
        cells.grade_id(cell),
        cells.exercise_name(cell) if is_test else cells.grade_id(cell),
        not is_test,
        "" if where is None else cells.grade_id(answer),
        cells.is_task(cell),
        "\n\n".join(asking).strip(),
        *split_rubric(private),
        prompt_pictures={**pictures, **asking_pictures},
        model_pictures=pictures,
    )
