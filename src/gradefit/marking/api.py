"""What the marking page can ask for. Each call takes one request, and returns plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gradefit.errors import GradefitError
from gradefit.gradebook.rubrics import RubricItem
from gradefit.marking import views
from gradefit.marking.opening import Queues
from gradefit.marking.queue import MarkChange, Queue

Reply = dict[str, Any]


@dataclass(frozen=True)
class PageRequest:
    question: str = ""
    student: str = ""
    text: str = ""
    changes: list[MarkChange] = field(default_factory=list)
    before: RubricItem | None = None
    after: RubricItem | None = None


def list_questions(queues: Queues, request: PageRequest) -> Reply:
    listed = []
    for key, queue in queues.by_key.items():
        question = queue.question
        listed.append(
            {
                "key": key,
                "assignment": question.assignment,
                "name": question.name,
                "written": question.is_written,
                "waiting": queue.count_waiting(),
            }
        )
    return {"questions": listed}


def open_question(queues: Queues, request: PageRequest) -> Reply:
    queue = _queue(queues, request)
    return {
        **views.question_html(queues.course, queue.question),
        **_rubric(queue),
        "takesComments": bool(queue.marks.comment_cell_id),
        "entries": queue.in_order(),
    }


def current_marks(queues: Queues, request: PageRequest) -> Reply:
    queue = _queue(queues, request)
    return {**_rubric(queue), "entries": queue.entries()}


def show_answer(queues: Queues, request: PageRequest) -> Reply:
    queue, student = _queue(queues, request), request.student
    work, entries = queue.work(student), queue.entries([student])
    html = work and views.answer_html(queues.course, queue.question, student, work)
    if work is None or not entries or queue.work(student) != work:
        raise GradefitError("This submission is not graded just now. Run `gradefit grade`.")
    name = queues.student_names([student])[student]
    return {"html": html, "name": name, "hold": work.hold, "entry": entries[0]}


def show_results(queues: Queues, request: PageRequest) -> Reply:
    queue = _queue(queues, request)
    if not queue.entries([request.student]):
        raise GradefitError("This submission is not graded just now. Run `gradefit grade`.")
    return {"html": views.results_html(queues.course, queue.question, request.student)}


def find_students(queues: Queues, request: PageRequest) -> Reply:
    students = [entry.student for entry in _queue(queues, request).entries()]
    return {"names": queues.student_names(students)}


def preview_comment(queues: Queues, request: PageRequest) -> Reply:
    return {"html": views.markdown_html(request.text)}


def save_marks(queues: Queues, request: PageRequest) -> Reply:
    queue = _queue(queues, request)
    refused = queue.save(request.changes)
    entries = queue.entries([change.student for change in request.changes])
    return {**_rubric(queue), "refused": refused, "entries": entries}


def change_item(queues: Queues, request: PageRequest) -> Reply:
    moved = _queue(queues, request).change_item(request.before, request.after)
    return {**current_marks(queues, request), "moved": moved}


CALLS: dict[str, Callable[[Queues, PageRequest], Reply]] = {
    "questions": list_questions,
    "question": open_question,
    "marks": current_marks,
    "answer": show_answer,
    "results": show_results,
    "students": find_students,
    "preview": preview_comment,
    "save": save_marks,
    "item": change_item,
}


def _queue(queues: Queues, request: PageRequest) -> Queue:
    if request.question not in queues.by_key:
        raise GradefitError("There is no such question. Load the page again.")
    return queues.by_key[request.question]


def _rubric(queue: Queue) -> Reply:
    return {"items": queue.marks.rubric().items, "most": queue.marks.max_points()}
