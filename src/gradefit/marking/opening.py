"""Opening the queues of a course. It takes no lock, so that `grade` can run meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from nbgrader import api
from sqlalchemy import select
from sqlalchemy.orm import Session

from gradefit import terminal
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.manual_marks import ManualMarks, create_tables
from gradefit.gradebook.rows import AssignmentRows
from gradefit.marking.graded_work import GradedWork
from gradefit.marking.questions import read_questions
from gradefit.marking.queue import Queue


@dataclass(frozen=True)
class Queues:
    course: Course
    db: Session
    by_key: dict[str, Queue]  # in the order of the assignments and their cells

    def student_names(self, students: list[str]) -> dict[str, str]:
        """By id, each student's name with their id."""
        table = api.Student
        query = select(table.id, table.first_name, table.last_name).where(table.id.in_(students))
        names = {key: " ".join(filter(None, parts)) for key, *parts in self.db.execute(query)}
        return {key: f"{names[key]} ({key})" if names.get(key) else key for key in students}


@contextmanager
def open_queues(course: Course, assignments: list[str]) -> Iterator[Queues]:
    folders = course.student_folders("autograded")
    graded = [name for name in assignments if any((f / name).is_dir() for f in folders)]
    nothing = GradefitError("There is nothing to mark yet. Run `gradefit grade` first.")
    if not graded:
        raise nothing
    with open_gradebook(course) as gradebook:
        create_tables(gradebook.db)
        queues = [q for name in graded for q in _queues(course, AssignmentRows(gradebook, name))]
        if not queues:
            raise nothing
        for queue in queues:
            if moved := queue.follow_source():
                terminal.say(
                    f"{queue.question.assignment}: the rubric of {queue.question.name} has changed "
                    f"in the source notebook. Marks that moved with it: {moved}."
                )
        yield Queues(course, gradebook.db, {queue.question.key: queue for queue in queues})


def _queues(course: Course, rows: AssignmentRows) -> list[Queue]:
    questions = list(read_questions(course, rows.assignment))
    graded = GradedWork(course, rows.assignment, questions)
    if left_out := graded.read_ahead(course.submitters(rows.assignment)):
        terminal.say(
            f"{rows.assignment}: submissions that are left out until `gradefit grade` has graded "
            f"them: {left_out}."
        )
    queues = []
    for question in questions:
        if cell_id := rows.graded_cells.get((question.notebook, question.cell)):
            comments = rows.commented_cells.get((question.notebook, question.answer_cell))
            queues.append(Queue(question, ManualMarks(rows.db, cell_id, comments), graded))
    for queue in queues:
        queue.neighbours = [q for q in queues if q.question.notebook == queue.question.notebook]
    return queues if rows.submissions else []
