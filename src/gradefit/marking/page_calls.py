"""What the marking page can ask for. Each call takes one request, and returns plain data.

Students' work is made inert as it is for feedback.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.result import Student
from gradefit.gradebook.rows import read_students
from gradefit.gradebook.rubrics import RubricItem
from gradefit.judge.graded import read_graded, verdicts
from gradefit.marking.changes import NOT_GRADED, MarkChange
from gradefit.marking.graded_work import Work
from gradefit.marking.questions import Question, as_code
from gradefit.marking.queue import Queue, Queues
from gradefit.notebooks import cells
from gradefit.pages.code_view import code_html, without_docstrings
from gradefit.pages.markdown import prose
from gradefit.pages.notebook_view import output_html

Reply = dict[str, Any]


@dataclass(frozen=True)
class Request:
    question: str = ""
    student: str = ""
    text: str = ""
    seen: str = ""  # the text that it replaces
    changes: list[MarkChange] = field(default_factory=list)
    before: RubricItem | None = None
    after: RubricItem | None = None
    marker: str = ""  # filled in by the server


def list_questions(queues: Queues, request: Request) -> Reply:
    queues.keep_up()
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


def open_question(queues: Queues, request: Request) -> Reply:
    queue = _queue(queues, request)
    return {
        **question_html(queues.course, queue.question),
        **_rubric(queue),
        "takesComments": bool(queue.marks.comment_cell_id),
        "entries": queue.in_order(),
    }


def current_marks(queues: Queues, request: Request) -> Reply:
    queue = _queue(queues, request)
    return {**_rubric(queue), "entries": queue.entries()}


def show_answer(queues: Queues, request: Request) -> Reply:
    queue, student = _queue(queues, request), request.student
    work, entries = queue.work(student), queue.entries([student])
    html = work and answer_html(queues.course, queue.question, student, work)
    if work is None or not entries or queue.work(student) != work:
        raise GradefitError(f"{NOT_GRADED} Run `gradefit grade`.")
    known = read_students(queues.db, [student, *queue.teammates(entries[0], queue.teams())])
    name = "; ".join(known[key].label for key in sorted(known)) or student
    return {"html": html, "name": name, "hold": work.hold, "work": work.digest}


def show_results(queues: Queues, request: Request) -> Reply:
    queue = _queue(queues, request)
    if not queue.entries([request.student]):
        raise GradefitError(f"{NOT_GRADED} Run `gradefit grade`.")
    return {"html": results_html(queues.course, queue.question, request.student)}


def list_groups(queues: Queues, request: Request) -> Reply:
    """Every exercise's groups of unexplained answers, largest first."""
    listed = []
    every = [(queue, group) for queue in queues.by_key.values() for group in queue.unexplained()]
    for queue, group in sorted(every, key=lambda pair: -len(pair[1])):
        unmarked = [entry for entry in group if not entry.is_marked]
        first, question = (unmarked or group)[0], queue.question
        work = queue.work(first.student)
        listed.append(
            {
                "question": question.key,
                "name": f"{question.assignment} · {question.name}",
                "kind": first.kind,
                "student": first.student,
                "problem": work.problem if work else "",
                "size": len(group),
                "marked": len(group) - len(unmarked),
            }
        )
    return {"groups": listed}


def show_members(queues: Queues, request: Request) -> Reply:
    """The code of each answer in the student's group."""
    queue = _queue(queues, request)
    own = queue.work(request.student)
    members = (entry.student for entry in queue.entries() if own and entry.kind == own.kind)
    return {"code": {s: _brief_html(work) for s in members if (work := queue.work(s))}}


def find_students(queues: Queues, request: Request) -> Reply:
    known, found = read_students(queues.db), []
    for group in _queue(queues, request).marked_together():
        members = [known.get(entry.student, Student(entry.student)) for entry in group]
        label, spellings = "; ".join(each.label for each in members), map(_spellings, members)
        found.append({"id": members[0].id, "label": label, "spellings": " ".join(spellings)})
    return {"students": found}


def _spellings(student: Student) -> str:
    first, last = student.first_name, student.last_name
    # Chinese names are typed without a space, and class lists have their parts either way.
    return f"{last}{first} {first}{last} {student.id} {student.email}"


def preview_comment(queues: Queues, request: Request) -> Reply:
    return {"html": prose(request.text)}


def save_marks(queues: Queues, request: Request) -> Reply:
    queue = _queue(queues, request)
    refused = queue.save(request.changes, request.marker)
    entries = queue.entries([change.student for change in request.changes])
    return {**_rubric(queue), "refused": refused, "entries": entries}


def reply_to_regrade(queues: Queues, request: Request) -> Reply:
    queue = _queue(queues, request)
    queue.reply(request.student, request.seen, request.text, request.marker)
    return {"entries": queue.entries([request.student])}


def change_item(queues: Queues, request: Request) -> Reply:
    moved = _queue(queues, request).change_item(request.before, request.after)
    return {**current_marks(queues, request), "moved": moved}


CALLS: dict[str, Callable[[Queues, Request], Reply]] = {
    "questions": list_questions,
    "question": open_question,
    "marks": current_marks,
    "answer": show_answer,
    "results": show_results,
    "groups": list_groups,
    "members": show_members,
    "students": find_students,
    "preview": preview_comment,
    "save": save_marks,
    "reply": reply_to_regrade,
    "item": change_item,
}


def _queue(queues: Queues, request: Request) -> Queue:
    if request.question not in queues.by_key:
        raise GradefitError("This question is no longer in its assignment.")
    return queues.by_key[request.question]


def _rubric(queue: Queue) -> Reply:
    return {"items": queue.marks.rubric().items, "most": queue.marks.max_points()}


def question_html(course: Course, question: Question) -> dict[str, str]:
    release = course.release(question.assignment)
    return {
        "prompt": prose(question.prompt, question.prompt_pictures, release),
        "model": prose(question.model, question.model_pictures, release),
        "guidance": prose(question.guidance, question.model_pictures, release),
    }


def answer_html(course: Course, question: Question, student: str, work: Work) -> Markup:
    """A written answer; or code with its output, and what the tests said of it."""
    if not work.is_code and not question.is_task:
        return prose(work.text, work.attachments)
    notebook = read_graded(course, student, question.assignment, question.notebook)
    shown = filter(question.is_answered_in, notebook.cells)
    html = _brief_html(work) if work.kind else Markup().join(map(_cell_html, shown))
    if verdict := verdicts(notebook).get(question.cell):
        html += Markup('<pre class="tests">{}</pre>').format(verdict.as_text())
    return html


def results_html(course: Course, question: Question, student: str) -> Markup:
    """The student's own cells, and all that their notebook printed and drew."""
    parts = []
    for cell in read_graded(course, student, question.assignment, question.notebook).cells:
        here = " here" if cells.grade_id(cell) == question.cell else ""
        if cells.is_answer(cell) or not cells.grade_id(cell):
            html = _cell_html(cell)
        else:
            outputs = cell.get("outputs", [])
            html = _outputs_html(outputs[:1] if cells.is_test(cell) else outputs)
        if html or here:
            parts.append(Markup('<div class="cell{}">{}</div>').format(here, html))
    return Markup().join(parts)


def _brief_html(work: Work) -> Markup:
    """Code that leaves room for its failing call, and for others' code."""
    return code_html(without_docstrings(work.text))


def _cell_html(cell: NotebookNode) -> Markup:
    source = as_code(cell.source) if cell.cell_type == "code" else cell.source
    return prose(source, cell.get("attachments")) + _outputs_html(cell.get("outputs", []))


def _outputs_html(outputs: list[NotebookNode]) -> Markup:
    frame = Markup('<div class="output">{}</div>')
    return Markup().join(frame.format(output_html(output)) for output in outputs)
